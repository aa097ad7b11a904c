#include "ui/common/convert.h"
#include "ui/workbench.h"

#include <QDir>

namespace chaselab::internal::ui {

namespace {

void listRecentFiles(QMenu& menu, FileController& files) {
    menu.clear();
    for (const QString& path : FileController::recentFiles()) {
        menu.addAction(menuText(QDir::toNativeSeparators(path)), &files,
                       [&files, path] { files.open(path); });
    }
    menu.addSeparator();
    menu.addAction(Workbench::tr("&Clear the List"), &FileController::clearRecentFiles)
        ->setEnabled(!FileController::recentFiles().isEmpty());
}

} // namespace

void installFiles(Workbench& bench) {
    FileController& files = bench.files;
    QMenu& menu = bench.menu(Menu::File);
    bench.addCommand(Menu::File,
                     {"new", Workbench::tr("&New"), Workbench::tr("Start again from the classic scene"),
                      QKeySequence::New},
                     [&files] { files.newScenario(); });
    bench.addCommand(Menu::File,
                     {"open", Workbench::tr("&Open…"), Workbench::tr("Open a file"), QKeySequence::Open,
                      standardIcon(Icon::Open), Bar::File},
                     [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu.addMenu(Workbench::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &files] { listRecentFiles(*recent, files); });
    menu.addSeparator();
    bench.addCommand(Menu::File,
                     {"save", Workbench::tr("&Save"), Workbench::tr("Save the scenario"), QKeySequence::Save,
                      standardIcon(Icon::Save), Bar::File},
                     [&files] { files.save(); });
    bench.addCommand(Menu::File, {"saveAs", Workbench::tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                     [&files] { files.chooseAndSave(); });
    menu.addSeparator();
    menu.addMenu(&bench.menu(Menu::Import));
    menu.addMenu(&bench.menu(Menu::Export));
    menu.addSeparator();
    bench.addCommand(Menu::File, {"quit", Workbench::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q},
                     [&bench] { bench.window.close(); });
}

} // namespace chaselab::internal::ui
