#pragma once

#include "ui/rules/code_edit.h"

#include <map>

namespace chaselab::internal::ui {

/// What one line did for the selected chaser.
struct LineNote {
    enum class Kind { Ran, Skipped, Returned, Setting, NotFinite };

    Kind kind = Kind::Ran;
    QString value;

    bool operator==(const LineNote&) const = default;
};

/// By line, from 1.
using LineNotes = std::map<int, LineNote>;

/// A whole rule being typed: numbered lines, indents, and a column of notes beside them.
class RuleText : public CodeEdit {
    Q_OBJECT

public:
    explicit RuleText(QWidget* parent = nullptr);

    /// None: the column is not shown.
    void setNotes(std::optional<LineNotes> notes);
    const std::optional<LineNotes>& notes() const { return notes_; }

protected:
    bool takeKey(const QKeyEvent& key) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        int line;
        QRectF place;         ///< In the viewport.
        const LineNote* note; ///< May be null.
    };

    std::vector<Row> visibleRows() const;
    void layOutMargins();
    void paintNumbers();
    void paintNotes();

    QWidget* numbers_;
    QWidget* values_;
    std::optional<LineNotes> notes_;
};

} // namespace chaselab::internal::ui
