#include "ui/common/convert.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

void installUndo(Workbench& bench) {
    QUndoStack& history = bench.document.history();
    QAction* undo = bench.addCommand(
        Menu::Edit,
        {"undo", Workbench::tr("&Undo"), {}, QKeySequence::Undo, standardIcon(Icon::Undo), Bar::File},
        [&history] { history.undo(); });
    QAction* redo = bench.addCommand(Menu::Edit,
                                     {"redo",
                                      Workbench::tr("&Redo"),
                                      {},
                                      Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                      standardIcon(Icon::Redo),
                                      Bar::File},
                                     [&history] { history.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto follow = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Workbench::tr("&Undo %1").arg(menuText(history.undoText())).trimmed());
        redo->setText(Workbench::tr("&Redo %1").arg(menuText(history.redoText())).trimmed());
    };
    QObject::connect(&history, &QUndoStack::indexChanged, undo, follow);
    follow();
}

} // namespace chaselab::internal::ui
