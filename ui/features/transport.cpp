// Play, pause, step, restart, scatter, the next seed and the time scale.
#include "ui/common/widgets.h"
#include "ui/workbench.h"

#include <QComboBox>

#include <array>

namespace chaselab::internal::ui {

namespace {

constexpr std::array timeScales{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0};

void addTimeScale(Workbench& bench) {
    auto* box = new QComboBox;
    box->setObjectName("timeScale");
    box->setAccessibleName(Workbench::tr("Time scale"));
    box->setToolTip(Workbench::tr("Simulated seconds for each real second"));
    tameInput(box);
    for (const double scale : timeScales) {
        box->addItem(Workbench::tr("%1×").arg(QLocale().toString(scale)), scale);
    }
    const auto show = [box](double scale) { box->setCurrentIndex(box->findData(scale)); };
    const auto pick = [&bench, box](int index) {
        bench.playback.setTimeScale(timeScales.at(std::clamp(index, 0, box->count() - 1)));
    };
    show(bench.playback.timeScale());
    QObject::connect(&bench.playback, &Playback::timeScaleChanged, box, show);
    QObject::connect(box, &QComboBox::activated, box, pick);
    bench.addToToolBar(Bar::Run, box);
    bench.addCommand(Menu::Run, {"slower", Workbench::tr("S&lower"), {}, Qt::Key_BracketLeft},
                     [=] { pick(box->currentIndex() - 1); });
    bench.addCommand(Menu::Run, {"faster", Workbench::tr("&Faster"), {}, Qt::Key_BracketRight},
                     [=] { pick(box->currentIndex() + 1); });
}

} // namespace

QAction& installTransport(Workbench& bench) {
    Playback& playback = bench.playback;
    QAction* play = bench.addCommand(Menu::Run,
                                     {"play", Workbench::tr("&Play or Pause"), Workbench::tr("Play or pause"),
                                      Qt::Key_Space, standardIcon(Icon::Play), Bar::Run},
                                     [&playback] { playback.setPlaying(!playback.isPlaying()); });
    QObject::connect(&playback, &Playback::playingChanged, play, [play](bool playing) {
        play->setIcon(standardIcon(playing ? Icon::Pause : Icon::Play));
    });
    bench.addCommand(Menu::Run,
                     {"step", Workbench::tr("&Step"), Workbench::tr("Pause, and run one tick"),
                      Qt::Key_Period, standardIcon(Icon::Step), Bar::Run},
                     [&playback] {
                         playback.setPlaying(false);
                         playback.runner().step();
                     });
    bench.addCommand(Menu::Run,
                     {"restart", Workbench::tr("&Restart"), Workbench::tr("Go back to the start"), Qt::Key_R,
                      standardIcon(Icon::Restart), Bar::Run},
                     [&playback] { playback.restart(); });
    QAction* scatter =
        bench.addCommand(Menu::Run,
                         {"scatter", Workbench::tr("S&catter"), Workbench::tr("Scatter the chasers"),
                          Qt::Key_X, standardIcon(Icon::Scatter), Bar::Run},
                         [&playback] { playback.runner().apply(Scatter{}); });
    bench.addCommand(Menu::Run,
                     {"nextSeed", Workbench::tr("N&ext Seed"),
                      Workbench::tr("Play another attempt, with other random starts and dodges"), Qt::Key_E},
                     [&bench] {
                         bench.document.edit(Workbench::tr("Next Seed"),
                                             [](Scenario& scenario) { ++scenario.seed; });
                         bench.playback.setPlaying(true);
                     });
    bench.menu(Menu::Run).addSeparator();
    addTimeScale(bench);
    return *scatter;
}

} // namespace chaselab::internal::ui
