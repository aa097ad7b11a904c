#include "ui/dialogs/lesson_gallery.h"

#include "ui/canvas/canvas.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <chaselab/scenario_file.h>

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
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

} // namespace

std::vector<Scenario> bundledLessons(const QString& folder) {
    std::vector<Scenario> lessons;
    for (const QFileInfo& entry : QDir(":/" + folder).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (file.open(QIODevice::ReadOnly)) {
            lessons.push_back(parseScenario(file.readAll().toStdString()));
        }
    }
    return lessons;
}

LessonGallery::LessonGallery(std::vector<Scenario> lessons, const Canvas& canvas, QWidget* parent)
    : QDialog(parent), lessons_(std::move(lessons)), canvas_(canvas), list_(new QListWidget) {
    setWindowTitle(tr("Lessons"));
    list_->setAccessibleName(tr("Lessons"));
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
    }

    QLabel* notes = plainLabel();
    notes->setAlignment(Qt::AlignTop);
    notes->setFixedHeight(fontMetrics().lineSpacing() * 6);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(list_, 1);
    column->addWidget(notes);
    column->addWidget(buttons);
    resize(840, 640);

    connect(list_, &QListWidget::currentRowChanged, this,
            [this, notes](int row) { notes->setText(row < 0 ? QString() : toQt(lessons_[row].notes)); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (list_->currentRow() >= 0) {
            emit chosen(lessons_[list_->currentRow()]);
        }
    });
    list_->setCurrentRow(0);
    startPreview();
}

void LessonGallery::startPreview() {
    constexpr int mostChasers = 3000; // As many as a small picture can show.
    constexpr int seconds = 2;
    previewer_.reset();
    if (previewed_ == list_->count()) {
        return;
    }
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
    list_->item(previewed_++)->setIcon(lessonIcon(picture));
    startPreview();
}

} // namespace chaselab::internal::ui
