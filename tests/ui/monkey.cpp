#include "tests/ui/monkey.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPointer>

namespace chaselab::internal::test {
namespace {

bool isUsable(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && !widget->visibleRegion().isEmpty();
}

bool lacksAccessibleName(QWidget* control) {
    const bool isPartOfAnother = control->focusProxy() != nullptr ||
                                 control->parentWidget()->focusProxy() == control ||
                                 qobject_cast<QAbstractSpinBox*>(control->parentWidget()) != nullptr;
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(control);
    return (control->focusPolicy() & Qt::TabFocus) != 0 && !isPartOfAnother && face != nullptr &&
           face->text(QAccessible::Name).isEmpty();
}

} // namespace

Monkey::Monkey(TestWindow& test, std::uint64_t seed) : test_(test), random_(seed, RandomStream::Tune) {
    for (const auto& [name, text] : std::initializer_list<std::pair<std::string, std::string>>{
             {"level.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.@@@.\n.....\n"},
             {"run.csv", "time,id,x,y\n0,a,10,10\n0,b,5,5\n1,a,90,40\n1,b,9,9\n2,a,50,200\n"},
             {"other.chase",
              R"({"version": 1, "race": "split", "groups": [{"count": 400}, {"crowd": "avoid"}]})"},
             {"mine.rule", "param a = 1 in 0..2\nreturn move(vec(a, time))"},
             {"broken.rule", "return ("},
             {"broken.chase", "{"},
             {"broken.tmx", "<map"}}) {
        folder_.write(name, text);
        files_ << folder_.qtPath(name);
    }
    // Copies, since it saves too.
    for (const std::filesystem::path file :
         {"templates/1-stealth-guard.chase", "lessons/15-a-turret.chase"}) {
        const std::string name = file.filename().string();
        std::filesystem::copy_file(CHASELAB_SOURCE_DIR "/resources" / file, folder_.path(name));
        files_ << folder_.qtPath(name);
    }
    connect(&dialogTimer_, &QTimer::timeout, this, &Monkey::answerDialog,
            Qt::QueuedConnection); // A timer does not fire inside its own slot.
    dialogTimer_.start(2);
}

void Monkey::act() {
    const int choice = random_.below(100);
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) {
        answerDialog();
    } else if (choice < 30) {
        triggerCommand();
    } else if (choice < 50) {
        useCanvas();
    } else if (choice < 55) {
        test_.bench.playback.runner().seek(
            random_.below(static_cast<int>(test_.frame().timeline.endTick) + 1));
    } else if (choice < 60) {
        test_.step(random_.below(20));
    } else if (choice < 62) {
        openFile();
    } else if (choice < 70) {
        useEditingTool();
    } else {
        QWidgetList windows = QApplication::topLevelWidgets();
        windows.removeIf([](const QWidget* window) { return !window->isVisible(); });
        std::ranges::sort(windows, {}, &QWidget::windowTitle);
        pokeInside(*oneOf(windows));
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::closeDialogs() {
    while (QWidget* open = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                        : QApplication::activeModalWidget()) {
        open->close();
        QCoreApplication::processEvents();
    }
}

void Monkey::triggerCommand() {
    QList<QAction*> actions;
    for (const QMenu* menu : test_.window.findChildren<QMenu*>()) {
        actions << menu->actions();
    }
    actions.removeIf([](const QAction* action) {
        return action->objectName().isEmpty() || action->objectName() == "quit" || !action->isEnabled();
    });
    oneOf(actions)->trigger();
}

void Monkey::useCanvas() {
    QWidget& canvas = test_.bench.canvas;
    const QPoint from = somewhereIn(canvas);
    switch (random_.below(4)) {
    case 0:
        test_.wheel(&canvas, from, random_.below(7) - 3);
        break;
    case 1:
        test_.drag(from, somewhereIn(canvas),
                   oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
        break;
    default:
        poke(canvas);
    }
}

/// By chance alone, these would seldom be open, or be aimed at anything.
void Monkey::useEditingTool() {
    QAction* tool = test_.action(oneOf(QStringList{"arrangeTool", "arrangeTool", "routeTool", "states",
                                                   "ruleEditor", "wallBrush", "doorTool"}));
    if (!tool->isChecked()) {
        tool->trigger();
    }
    if (auto* kinds = test_.window.findChild<QComboBox*>("wallKind"); kinds->isVisible()) {
        emit kinds->activated(random_.below(kinds->count()));
    }
    for (const GroupFrame& group : std::vector(test_.frame().groups)) {
        if (!group.sample.empty() && random_.below(2) == 0) {
            const QPoint from = test_.at(toPoint(group.sample.front().position));
            if (test_.bench.canvas.rect().contains(from)) {
                test_.drag(from, somewhereIn(test_.bench.canvas),
                           oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
            }
            return;
        }
    }
}

void Monkey::openFile() {
    test_.bench.files.open(oneOf(files_));
}

void Monkey::pokeInside(QWidget& window) {
    QWidgetList controls = window.findChildren<QWidget*>();
    controls.removeIf([&window](QWidget* widget) {
        return widget->window() != &window || !isUsable(widget) || widget->focusPolicy() == Qt::NoFocus;
    });
    for (QWidget* control : controls) {
        if (lacksAccessibleName(control)) {
            nameless_.insert(QString("%1 in %2 of %3")
                                 .arg(control->metaObject()->className(),
                                      control->parent()->metaObject()->className(), window.windowTitle()));
        }
    }
    if (!controls.empty()) {
        poke(*oneOf(controls));
    }
}

void Monkey::poke(QWidget& control) {
    const QPointer<QWidget> alive = &control;
    control.setFocus(); // Can rebuild the panel, and take the control with it.
    if (alive.isNull()) {
        return;
    }
    if (auto* box = qobject_cast<QAbstractSpinBox*>(&control); box != nullptr && random_.below(2) == 0) {
        box->selectAll();
        QTest::keyClicks(box, oneOf(QStringList{"0", "1", "7", "-5", "0.3", "150", "x"}));
        QTest::keyClick(box, Qt::Key_Tab);
    } else if (qobject_cast<QPlainTextEdit*>(&control) != nullptr && random_.below(2) == 0) {
        QTest::keyClicks(&control, oneOf(QStringList{"2", "(", "#", " and arrived", "me."}));
    } else if (qobject_cast<QComboBox*>(&control) != nullptr || random_.below(3) == 0) {
        QTest::keyClick(&control,
                        oneOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_Right,
                                         Qt::Key_PageUp, Qt::Key_End, Qt::Key_Delete, Qt::Key_Return}));
    } else {
        auto* view = qobject_cast<QAbstractItemView*>(&control);
        QWidget* surface = view != nullptr ? view->viewport() : &control;
        QTest::mouseClick(surface, Qt::LeftButton, {}, somewhereIn(*surface));
    }
}

void Monkey::answerDialog() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
        return;
    }
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        return;
    }
    // The standard dialogs are not ours to test, and a file dialog could write anywhere.
    if (qobject_cast<QFileDialog*>(dialog) != nullptr || qobject_cast<QColorDialog*>(dialog) != nullptr ||
        random_.below(8) == 0) {
        dialog->reject();
    } else {
        pokeInside(*dialog);
    }
}

QPoint Monkey::somewhereIn(const QWidget& widget) {
    return {random_.below(widget.width()), random_.below(widget.height())};
}

} // namespace chaselab::internal::test
