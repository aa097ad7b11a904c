#pragma once

#include <QTabWidget>

#include <functional>
#include <string>
#include <vector>

namespace chaselab::internal::ui {

class ParameterForm;
class ScenarioDocument;

enum class Page { Chasers, Target, World, State };

/// Every parameter of the document, on pages.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    explicit SidePanel(ScenarioDocument& document, QWidget* parent = nullptr);

    /// In the order of Page. The first three are there from the start.
    void addPage(const QString& title, ParameterForm* form);
    /// Stays at the top while the page scrolls.
    void addHeader(Page page, QWidget* header);
    /// Goes under the page's main parameters, and is there only while the action is enabled.
    void addButton(Page page, QAction* action);
    /// Goes under the page's parameter with this key, and is there only while that is.
    void addUnder(Page page, const std::string& key, QWidget* widget);
    void showPage(Page page) { setCurrentIndex(static_cast<int>(page)); }
    /// Scrolls to it, and gives it the focus.
    void showSetting(Page page, const std::string& path);
    const ParameterForm& form(Page page) const { return *forms_.at(static_cast<std::size_t>(page)); }
    /// Goes in the context menu of every number, and is given its path. %1 in `text` is its label.
    void addNumberCommand(const QString& text, std::function<void(const std::string&)> run);

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance('0') * 45, 400}; }
    QSize minimumSizeHint() const override { return {fontMetrics().horizontalAdvance('0') * 43, 160}; }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::vector<std::pair<QString, std::function<void(const std::string&)>>> numberCommands_;
    std::vector<ParameterForm*> forms_;
};

} // namespace chaselab::internal::ui
