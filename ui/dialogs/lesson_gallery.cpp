#include "ui/dialogs/lesson_gallery.h"

#include "scenario/groups.h"
#include "ui/canvas/canvas.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <chaselab/scenario_file.h>

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QTabBar>
#include <QVBoxLayout>

namespace chaselab::internal::ui {

namespace {

constexpr QSize lessonPictureSize(176, 116);

/// The same picture whether or not it is selected, without Qt's tint.
QIcon lessonIcon(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

enum class GameKind { Basics, Survivors, Stealth, Action, Platformer };

/// By what it holds, so that a new file needs no entry anywhere.
GameKind gameKindOf(const Scenario& scenario) {
    const auto any = [&scenario](const auto& has) { return std::ranges::any_of(scenario.groups, has); };
    if (scenario.world.gravity > 0) {
        return GameKind::Platformer;
    }
    if (any([](const Group& group) { return group.sight && group.sight->cone < 360; })) {
        return GameKind::Stealth;
    }
    if (any([](const Group& group) { return group.spawn || group.crowd != Crowd::None; }) &&
        scenario.world.doors.empty() && !any([](const Group& group) { return !group.states.empty(); })) {
        return GameKind::Survivors;
    }
    const bool acts = isFight(scenario) || isEncounter(scenario) || !scenario.world.walls.empty() ||
                      any([](const Group& group) { return !group.states.empty(); });
    return acts ? GameKind::Action : GameKind::Basics;
}

} // namespace

std::vector<Scenario> bundledLessons() {
    std::vector<Scenario> lessons;
    for (const char* folder : {":/templates", ":/lessons"}) {
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            QFile file(entry.filePath());
            if (file.open(QIODevice::ReadOnly)) {
                lessons.push_back(parseScenario(file.readAll().toStdString()));
            }
        }
    }
    return lessons;
}

LessonGallery::LessonGallery(std::vector<Scenario> lessons, const Canvas& canvas, QWidget* parent,
                             Purpose purpose)
    : QDialog(parent), lessons_(std::move(lessons)), canvas_(canvas), list_(new QListWidget),
      purpose_(purpose) {
    setWindowTitle(tr("Gallery"));
    auto* kinds = new QTabBar;
    kinds->setAccessibleName(tr("Kind of game"));
    kinds->setDrawBase(false);
    for (const QString& title : {tr("&Basics"), tr("Survivors and s&hooters"), tr("&Stealth"),
                                 tr("A&ction and adventure"), tr("&Platformers")}) {
        kinds->setTabVisible(kinds->addTab(title), false);
    }
    list_->setAccessibleName(tr("Lessons and enemies"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setIconSize(lessonPictureSize);
    list_->setSpacing(6);
    QPixmap blank(lessonPictureSize);
    blank.fill(Qt::black);
    for (const Scenario& lesson : lessons_) {
        auto* item = new QListWidgetItem(lessonIcon(blank), toQt(lesson.title), list_);
        item->setSizeHint(lessonPictureSize + QSize(12, fontMetrics().lineSpacing() + 14));
        item->setToolTip(plainTooltip(item->text()));
        kinds->setTabVisible(static_cast<int>(gameKindOf(lesson)), true);
        unpictured_.push_back(list_->count() - 1);
    }

    QLabel* notes = plainLabel();
    notes->setAlignment(Qt::AlignTop);
    notes->setFixedHeight(fontMetrics().lineSpacing() * 6);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QPushButton* open = buttons->button(QDialogButtonBox::Open);
    QPushButton* add = buttons->addButton(tr("&Add to My Scenario"), QDialogButtonBox::AcceptRole);
    add->setObjectName("addToScenario");
    add->setToolTip(
        plainTooltip(tr("Add its enemies to the scenario that is open, with their rules and routes")));
    auto* shelf = new QVBoxLayout;
    shelf->setSpacing(0);
    shelf->addWidget(kinds);
    shelf->addWidget(list_);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(shelf, 1);
    column->addWidget(notes);
    column->addWidget(buttons);
    (purpose == Purpose::Add ? add : open)->setDefault(true);
    resize(840, 640); // Three rows.

    connect(list_, &QListWidget::currentRowChanged, this,
            [this, notes](int row) { notes->setText(row < 0 ? QString() : toQt(lessons_[row].notes)); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(kinds, &QTabBar::currentChanged, this, &LessonGallery::showKind);
    connect(buttons, &QDialogButtonBox::clicked, this, [this, add](const QAbstractButton* button) {
        purpose_ = button == add ? Purpose::Add : Purpose::Open;
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (list_->currentRow() >= 0 && purpose_ == Purpose::Add) {
            emit enemyChosen(lessons_[list_->currentRow()]);
        } else if (list_->currentRow() >= 0) {
            emit chosen(lessons_[list_->currentRow()]);
        }
    });
    kinds->setCurrentIndex(static_cast<int>(purpose == Purpose::Add ? GameKind::Action : GameKind::Basics));
    showKind(kinds->currentIndex());
    list_->setFocus();
    startPreview();
}

void LessonGallery::showKind(int kind) {
    for (int row = list_->count() - 1; row >= 0; --row) {
        list_->setRowHidden(row, static_cast<int>(gameKindOf(lessons_[row])) != kind);
        if (!list_->isRowHidden(row)) {
            list_->setCurrentRow(row);
        }
    }
    std::stable_partition(unpictured_.begin(), unpictured_.end(),
                          [this](int row) { return !list_->isRowHidden(row); });
}

void LessonGallery::startPreview() {
    constexpr int mostChasers = 3000; // As many as a small picture can show.
    constexpr int seconds = 2;
    previewer_.reset();
    if (unpictured_.empty()) {
        return;
    }
    previewed_ = unpictured_.front();
    unpictured_.erase(unpictured_.begin());
    Scenario lesson = lessons_[previewed_];
    lesson.race = RaceLayout::Overlaid;
    for (Group& group : lesson.groups) {
        group.count = std::min(group.count, mostChasers);
    }
    previewer_ = std::make_unique<Runner>(lesson, [this] { inbox_.post([this] { finishPreview(); }); });
    previewer_->setView(
        {.viewport = Camera::fitting(lesson.world.size, lessonPictureSize).viewport(devicePixelRatioF()),
         .trails = true});
    previewer_->step(seconds * lesson.tickRate);
}

void LessonGallery::finishPreview() {
    const std::shared_ptr<const Frame> frame = previewer_ ? previewer_->frame() : nullptr;
    if (!frame || frame->commandsDone < previewer_->commandsSent()) {
        return;
    }
    QPixmap picture(lessonPictureSize * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::black);
    {
        QPainter painter(&picture);
        canvas_.paintLayers(
            {painter, Camera::fitting(frame->scenario->world.size, lessonPictureSize), *frame, 0, true});
    }
    list_->item(previewed_)->setIcon(lessonIcon(picture));
    startPreview();
}

} // namespace chaselab::internal::ui
