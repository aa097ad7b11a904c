#pragma once

#include "scenario/parameters.h"
#include "ui/panels/topics.h"

#include <QWidget>

#include <functional>
#include <map>

class QToolButton;
class QVBoxLayout;

namespace chaselab::internal::ui {

class ParameterEditor;
class ScenarioDocument;

/// An editor for each listed parameter, in sections that fold. It follows the document.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    using Lister = std::function<std::vector<Parameter>()>;

    ParameterForm(ScenarioDocument& document, Lister list, QWidget* parent = nullptr);

    /// Goes under the parameters that are always on show.
    void addExtra(QWidget* widget);
    /// Goes under the parameter with this key, and is there only while that is.
    void addUnder(const std::string& key, QWidget* widget);
    /// Call it when the list changes though the document does not.
    void follow();
    /// With those that are out of sight.
    std::vector<Parameter> parameters() const { return list_(); }
    /// Brings one of them into sight, even if it has no effect yet, and returns its editor.
    ParameterEditor* reveal(const std::string& path);

private:
    struct Section {
        QToolButton* header = nullptr; ///< Null for the main section.
        QWidget* body = nullptr;
        QVBoxLayout* rows = nullptr;

        void setOpen(bool open) const;
    };

    void addSection(Topic topic);
    void openSectionsInUse();
    std::vector<Parameter> shownParameters() const;
    void rebuild(const std::vector<Parameter>& parameters);
    void orderTabs();

    ScenarioDocument& document_;
    Lister list_;
    QVBoxLayout* column_;
    std::map<Topic, Section> sections_;
    std::vector<ParameterEditor*> editors_;
    std::map<std::string, QWidget*> under_;
    std::string revealed_;
};

} // namespace chaselab::internal::ui
