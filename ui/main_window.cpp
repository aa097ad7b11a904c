#include "ui/main_window.h"

#include "io/path_text.h"
#include "ui/common/convert.h"
#include "ui/features/features.h"

#include <QAbstractButton>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>

namespace chaselab::internal::ui {

namespace {

QString droppedFile(const QDropEvent& event) {
    const QUrl url = event.mimeData()->urls().value(0);
    const QString file = url.toLocalFile(); // Which spoils a name that is not UTF-8.
    return file.contains(QChar::ReplacementCharacter)
               ? fromPath(pathFromUtf8(
                     QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString()))
               : file;
}

} // namespace

MainWindow::MainWindow() : workbench_(new Workbench(*this, document, playback)) {
    setWindowIcon(QIcon(":/icons/chaselab.png"));
    setAcceptDrops(true);
    installFeatures(*workbench_);
    workbench_->finish();
    workbench_->setParent(this); // Children go in order, and the others refer to this one.
    connect(&document, &ScenarioDocument::fileStateChanged, this, [this] { showTitle(); });
    connect(&document, &ScenarioDocument::replaced, &workbench_->canvas, qOverload<>(&QWidget::setFocus));
    showTitle();
    resize(1120, 680);
    workbench_->canvas.setFocus();
}

MainWindow::~MainWindow() {
    // A box that loses the focus makes an edit, and all that listens must still be there for it.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    hide(); // Views stop their work when they are hidden, which needs the playback too.
    workbench_->canvas.setTool(nullptr);
}

void MainWindow::rememberLayout() {
    remembersLayout_ = true;
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(1440, 900); // Or as much as the screen has.
    }
    restoreState(settings.value("layout").toByteArray());
}

bool MainWindow::event(QEvent* event) {
    // Space plays and pauses, except where a keyboard user needs it to press something.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget()) != nullptr) {
        event->accept();
        return true;
    }
    // Qt makes the tabs of stacked docks itself, and keeps empty ones that the Tab key would stop at.
    // A dock's own shortcut brings it forward.
    if (event->type() == QEvent::ChildPolished) {
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())) {
            tabs->setAccessibleName(tr("Docks"));
            tabs->setFocusPolicy(Qt::NoFocus);
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(workbench_->files.confirmDiscard());
    if (event->isAccepted() && remembersLayout_) {
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the file came from does not wait on our dialogs.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { workbench_->files.open(path); });
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – ChaseLab").arg(document.displayName().replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

} // namespace chaselab::internal::ui
