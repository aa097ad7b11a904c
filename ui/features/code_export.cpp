#include "ui/dialogs/export_dialog.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

void installCodeExport(Workbench& bench) {
    bench.addCommand(
        Menu::Export,
        {"exportCode", Workbench::tr("To a &Game…"),
         Workbench::tr("Take the enemies into Godot, Unity or a web page, or write one as source code"),
         Qt::CTRL | Qt::Key_E},
        [&bench] {
            auto* dialog = new ExportDialog(bench.document.snapshot(), bench.document.path(),
                                            bench.document.currentGroup(), &bench.window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
}

} // namespace chaselab::internal::ui
