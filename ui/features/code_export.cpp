#include "ui/dialogs/export_dialog.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

void installCodeExport(Workbench& bench) {
    bench.addCommand(
        Menu::Export,
        {"exportCode", Workbench::tr("As &Code…"),
         Workbench::tr("Take a chaser into a game as C++, C#, GDScript or JavaScript"), Qt::CTRL | Qt::Key_E},
        [&bench] {
            auto* dialog =
                new ExportDialog(bench.document.snapshot(), bench.document.currentGroup(), &bench.window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
}

} // namespace chaselab::internal::ui
