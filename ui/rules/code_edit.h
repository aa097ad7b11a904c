#pragma once

#include "ui/rules/code_view.h"

class QCompleter;
class QStandardItemModel;

namespace chaselab::internal::ui {

/// A CodeView to type in, which completes names. Once it has been typed in, Undo and Redo are its own.
class CodeEdit : public CodeView {
    Q_OBJECT

public:
    explicit CodeEdit(QWidget* parent = nullptr);

    bool isCompleting() const;
    /// The meaning of the chosen completion, or else of the call that the cursor is in.
    QString hint() const;

signals:
    void hintChanged();
    /// The focus has gone elsewhere in the window.
    void editingFinished();

protected:
    /// Handles a key that completion has no use for. False leaves it to QTextEdit.
    virtual bool takeKey(const QKeyEvent& key) = 0;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    std::string lineBeforeCursor() const;
    void offerCompletions(bool asked);
    void complete(int row);

    QStandardItemModel* rows_;
    QCompleter* completer_;
    std::vector<NameHelp> offered_;
};

} // namespace chaselab::internal::ui
