// A level's art and markers, and reloading it.
#include "import/level/level_setting.h"

#include "import/level/level_starts.h"
#include "io/path_text.h"
#include "ui/canvas/art_picture.h"
#include "ui/common/convert.h"
#include "ui/common/file_watcher.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/underlay_dialog.h"
#include "ui/workbench.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QPushButton>

namespace chaselab::internal::ui {
namespace {

void askForUnderlay(Workbench& bench) {
    const QString path = QFileDialog::getOpenFileName(
        &bench.window, Workbench::tr("Use a Picture"), bench.files.folder(),
        Workbench::tr("Pictures (*.%1);;All files (*)")
            .arg(QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."))));
    if (path.isEmpty()) {
        return;
    }
    try {
        auto* dialog = new UnderlayDialog(loadUnderlay(path), bench.document.scenario(), &bench.window);
        QObject::connect(dialog, &QDialog::accepted, &bench, [&bench, dialog] {
            bench.document.edit(Workbench::tr("Use a Picture"),
                                [dialog](Scenario& scenario) { scenario = dialog->scenario(); });
            bench.canvas.fit();
        });
        dialog->open();
    } catch (const std::exception& error) {
        showError(&bench.window, Workbench::tr("The picture could not be read."), reasonOf(error));
    }
}

void addArtMenu(Workbench& bench) {
    QMenu* menu = bench.menu(Menu::Level).addMenu(Workbench::tr("&Art"));
    auto* steps = new QActionGroup(menu);
    const std::tuple<const char*, QString, double> choices[] = {
        {"artFull", Workbench::tr("&Full"), 1},
        {"artDimmed", Workbench::tr("&Dimmed"), Art().brightness},
        {"artFaint", Workbench::tr("F&aint"), 0.25},
        {"artHidden", Workbench::tr("&Hidden"), 0}};
    for (const auto& [name, label, value] : choices) {
        QAction* step = steps->addAction(menu->addAction(label, menu, [&bench, brightness = value] {
            bench.document.edit(Workbench::tr("Dim the Art"), [brightness](Scenario& scenario) {
                scenario.level.art.brightness = brightness;
            });
        }));
        step->setObjectName(name);
        step->setCheckable(true);
        step->setData(value);
    }
    menu->addSeparator();
    menu->addAction(Workbench::tr("Use a &Picture…"), menu, [&bench] { askForUnderlay(bench); })
        ->setObjectName("usePicture");
    QAction* remove = menu->addAction(Workbench::tr("&Remove"), menu, [&bench] {
        bench.document.edit(Workbench::tr("Remove the Art"), [](Scenario& scenario) {
            scenario.level.art = {};
            scenario.level.takesArt = false;
        });
    });
    remove->setObjectName("removeArt");
    const auto follow = [&bench, steps, remove] {
        const Art& art = bench.document.scenario().level.art;
        steps->setEnabled(art.image != nullptr);
        remove->setEnabled(art.image != nullptr);
        for (QAction* step : steps->actions()) {
            step->setChecked(step->data().toDouble() == art.brightness);
        }
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, menu, follow);
    follow();
}

/// A submenu that is there only while the level has markers. `fill` lists them as it opens.
void addMarkerMenu(Workbench& bench, const char* name, const QString& title,
                   const std::function<void(QMenu&)>& fill) {
    QMenu* menu = bench.menu(Menu::Level).addMenu(title);
    menu->setObjectName(name);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    const auto follow = [&bench, menu] {
        menu->menuAction()->setVisible(!bench.document.scenario().level.markers.empty());
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, menu, follow);
    follow();
}

void addMarkerMenus(Workbench& bench) {
    static constexpr qsizetype mostListed = 100;
    const auto addItem = [&bench](QMenu& menu, const QString& label,
                                  const std::function<void(Scenario&)>& change) {
        if (menu.actions().size() < mostListed) {
            menu.addAction(menuText(label.simplified().left(60)), &menu, [&bench, change] {
                bench.document.edit(Workbench::tr("Start at a Marker"), change, Run::Restarts);
            });
        }
    };
    addMarkerMenu(
        bench, "targetMarkers", Workbench::tr("Start the &Target At"), [&bench, addItem](QMenu& menu) {
            for (const Marker& marker : bench.document.scenario().level.markers) {
                addItem(menu, toQt(labelOfMarker(marker)),
                        [place = marker.position](Scenario& scenario) { scenario.target.position = place; });
            }
        });
    addMarkerMenu(bench, "groupMarkers", Workbench::tr("Start the Gr&oup At"),
                  [&bench, addItem](QMenu& menu) {
                      for (const auto& [kind, count] : markerKinds(bench.document.scenario().level.markers)) {
                          addItem(menu, QString("%1 (%2)").arg(toQt(kind), QString::number(count)),
                                  [&bench, name = kind](Scenario& scenario) {
                                      if (!scenario.groups.empty()) {
                                          startGroupAt(scenario, bench.document.currentGroup(), name);
                                      }
                                  });
                      }
                  });
}

void reloadOpenLevel(Workbench& bench, bool asked, Painted painted = Painted::Ask);

void askAboutPainted(Workbench& bench, const PaintedQuestion& question) {
    if (bench.window.findChild<QMessageBox*>("paintedQuestion") != nullptr) {
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, Workbench::tr("Reload Level"), reasonOf(question),
                                QMessageBox::Cancel, &bench.window);
    box->setObjectName("paintedQuestion");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(
        Workbench::tr("Which cells do you want? From now on, the scenario remembers what you paint."));
    const auto offer = [&](const QString& text, Painted painted) {
        QObject::connect(box->addButton(text, QMessageBox::AcceptRole), &QPushButton::clicked, &bench,
                         [&bench, painted] { reloadOpenLevel(bench, true, painted); });
    };
    offer(Workbench::tr("&Keep the Scenario's"), Painted::Keep);
    offer(Workbench::tr("&Take the Level's"), Painted::Drop);
    box->open();
}

/// A reload that nobody asked for stays in the status bar, even if it fails: the file may be half written.
void reloadOpenLevel(Workbench& bench, bool asked, Painted painted) {
    try {
        const ReloadedLevel reloaded = reloadLevel(bench.document.scenario(), painted);
        const bool isSame = reloaded.scenario == bench.document.scenario();
        // Where the level's corner has moved, those who are under way would be left behind.
        const bool moved = reloaded.scenario.level.origin != bench.document.scenario().level.origin;
        if (bench.document.edit(
                Workbench::tr("Reload Level"),
                [&reloaded](Scenario& scenario) { scenario = reloaded.scenario; },
                moved ? Run::Restarts : Run::CarriesOn)) {
            bench.showMessage(
                (isSame ? Workbench::tr("The level has not changed.")
                        : Workbench::tr("The level is reloaded. Undo brings back the one before.")) +
                (reloaded.notes.empty() ? QString() : ' ' + toQt(reloaded.notes.front())));
        }
    } catch (const PaintedQuestion& question) {
        askAboutPainted(bench, question);
    } catch (const std::exception& error) {
        if (asked) {
            showError(&bench.window, Workbench::tr("The level could not be reloaded."), reasonOf(error));
        } else {
            bench.showMessage(Workbench::tr("The level's file has changed, but could not be reloaded: %1")
                                  .arg(reasonOf(error)));
        }
    }
}

void addReloading(Workbench& bench) {
    QAction* reload =
        bench.addCommand(Menu::Level,
                         {"reloadLevel", Workbench::tr("R&eload"),
                          Workbench::tr("Read the level's file again, and keep the chase"), Qt::Key_F5},
                         [&bench] { reloadOpenLevel(bench, true); });
    QAction* revert =
        bench.addCommand(Menu::Level,
                         {"revertLevel", Workbench::tr("Reload Without Painted Cells"),
                          Workbench::tr("Read the level's file again, and drop what was painted on it")},
                         [&bench] { reloadOpenLevel(bench, true, Painted::Drop); });
    const auto offerRevert = [&bench, revert] {
        const Scenario& scenario = bench.document.scenario();
        revert->setVisible(!scenario.level.file.empty() && scenario.level.imported != scenario.world.walls);
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, revert, offerRevert);
    offerRevert();
    auto* watcher = new FileWatcher(&bench);
    const auto watchAll = [&bench, watcher] {
        const Level& level = bench.document.scenario().level;
        QStringList others;
        for (const std::filesystem::path& file : level.file.empty() ? PathSet() : filesOfLevel(level)) {
            others << fromPath(file);
        }
        watcher->watch(fromPath(pathFromUtf8(level.file)), others);
    };
    QObject::connect(watcher, &FileWatcher::changed, &bench, [&bench, watchAll] {
        watchAll();
        reloadOpenLevel(bench, false);
    });
    const auto follow = [&bench, reload, watchAll,
                         watched = std::make_shared<std::pair<std::string, std::string>>()] {
        const Level& level = bench.document.scenario().level;
        reload->setEnabled(!level.file.empty());
        if (const std::pair now(level.file, level.name); std::exchange(*watched, now) != now) {
            watchAll();
        }
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, watcher, follow);
    follow();
}

} // namespace

void installLevelSetting(Workbench& bench) {
    bench.canvas.addLayer(Depth::Ground, [picture = std::make_shared<ArtPicture>()](const Scene& scene) {
        Art art = scene.frame.scenario->level.art;
        // The dots of a large crowd have no rims, so they need a darker ground.
        art.brightness *= std::ranges::any_of(scene.frame.groups, &GroupFrame::rasterised) ? 0.6 : 1;
        picture->paint(scene.painter, scene.camera, art, scene.frame.scenario->world.size);
    });
    bench.menu(Menu::Level).addSeparator();
    addArtMenu(bench);
    addMarkerMenus(bench);
    addReloading(bench);
}

} // namespace chaselab::internal::ui
