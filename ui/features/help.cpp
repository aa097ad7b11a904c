#include "ui/common/convert.h"
#include "ui/workbench.h"

#include <chaselab/version.h>

#include <QMessageBox>

namespace chaselab::internal::ui {

namespace {

void showHelpBox(Workbench& bench, const QString& title, const QString& html, const QPixmap& picture = {}) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, &bench.window);
    box->setIconPixmap(picture);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

/// The keys in most use, and what no menu shows.
QString canvasControlsTable() {
    const std::pair<QString, QString> rows[] = {
        {Workbench::tr("Play or pause, step, restart"), Workbench::tr("Space, full stop, R")},
        {Workbench::tr("Move the target"), Workbench::tr("Click, drag, arrow keys or W A S D")},
        {Workbench::tr("Inspect a chaser"), Workbench::tr("Right-click, Shift+click or N")},
        {Workbench::tr("Zoom"), Workbench::tr("Wheel, or Ctrl with + and −. F fits the world.")},
        {Workbench::tr("Pan"), Workbench::tr("Right or middle drag, Ctrl+drag or Ctrl+arrows")},
        {Workbench::tr("Edit starts, waypoints, a route"),
         Workbench::tr("Page Up and Page Down choose, arrows move, Enter adds, Delete removes")},
        {Workbench::tr("Turn a start"), Workbench::tr("Drag its knob, or Home and End")},
        {Workbench::tr("Go to the canvas"), Workbench::tr("Esc")}};
    QString html = "<table cellpadding=4>";
    for (const auto& [what, how] : rows) {
        html += QString("<tr><td><nobr><b>%1</b></nobr></td><td>%2</td></tr>")
                    .arg(what.toHtmlEscaped(), how.toHtmlEscaped());
    }
    return html + "</table>";
}

} // namespace

void installHelp(Workbench& bench) {
    bench.addCommand(Menu::Help, {"controls", Workbench::tr("&Mouse and Keys"), {}, Qt::Key_F1}, [&bench] {
        showHelpBox(bench, Workbench::tr("Mouse and Keys"), canvasControlsTable());
    });
    bench.addCommand(Menu::Help, {"about", Workbench::tr("&About ChaseLab")}, [&bench] {
        showHelpBox(bench, Workbench::tr("About ChaseLab"),
                    Workbench::tr("<h3>ChaseLab %1</h3><p>A workbench for chasing enemies in 2D "
                                  "games.</p><p>MIT licence. Built with Qt %2.</p>")
                        .arg(toQt(version()), qVersion()),
                    bench.window.windowIcon().pixmap(64));
    });
}

} // namespace chaselab::internal::ui
