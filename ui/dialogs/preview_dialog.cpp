#include "ui/dialogs/preview_dialog.h"

#include "ui/canvas/art_picture.h"
#include "ui/canvas/wall_picture.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMouseEvent>
#include <QPushButton>

namespace chaselab::internal::ui {

class PreviewDialog::Picture : public QWidget {
public:
    Scenario scenario;
    Art standIn;
    std::function<void(Point)> clicked;
    QLabel* problem = plainLabel(); ///< Stands in for the scenario while it has text.

    Picture() {
        setAccessibleName(PreviewDialog::tr("Preview"));
        setMinimumSize(240, 160);
        setObjectName("picture");
        problem->setObjectName("problem");
        problem->setAlignment(Qt::AlignCenter);
        problem->setStyleSheet("color: #e6e9ef");
        problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* box = new QVBoxLayout(this);
        box->setContentsMargins(24, 24, 24, 24);
        box->addWidget(problem);
    }

private:
    void mousePressEvent(QMouseEvent* event) override {
        if (clicked && problem->text().isEmpty() && event->button() == Qt::LeftButton) {
            clicked(Camera::fitting(scenario.world.size, size()).toWorld(event->position()));
        }
    }

    void paintMarkers(QPainter& painter, const Camera& camera) const {
        painter.setPen(QPen(QColor(0xffd166), 1.5, Qt::DashLine));
        for (const auto& [name, route] : scenario.routes) {
            QPolygonF line;
            for (const Point point : route.points) {
                line << camera.toPane(point);
            }
            if (route.loop && !line.isEmpty()) {
                line << QPointF(line.front());
            }
            painter.drawPolyline(line);
        }
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(QColor(0xffd166));
        for (const Marker& marker : scenario.level.markers) {
            const QPointF place = camera.toPane(marker.position);
            painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(place));
        }
        painter.setPen(QPen(Qt::white, 1));
        for (const Group& group : scenario.groups) {
            painter.setBrush(QColor(group.colour));
            for (const Marker& marker : scenario.level.markers) {
                if (group.start.positions.size() <= scenario.level.markers.size() &&
                    std::ranges::count(group.start.positions, marker.position) > 0) {
                    painter.drawEllipse(camera.toPane(marker.position), 5, 5);
                }
            }
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x191b20));
        if (!problem->text().isEmpty()) {
            return;
        }
        const Camera camera = Camera::fitting(scenario.world.size, size());
        painter.setPen(QColor(0x30343d));
        painter.setBrush(Qt::black);
        painter.drawRect(QRectF(camera.toPane(Point{}), camera.toPane(scenario.world.size)));
        const Art& art = standIn.image ? standIn : scenario.level.art;
        art_.paint(painter, camera, art, scenario.world.size);
        walls_.paint(painter, camera, scenario.world, {.overArt = art.image && art.brightness > 0});

        painter.setRenderHint(QPainter::Antialiasing);
        paintMarkers(painter, camera);
        if (scenario.target.motion.kind == MotionKind::Track) {
            QPolygonF route;
            for (const TrackSample& sample : scenario.target.motion.samples) {
                const QPointF place = camera.toPane(sample.position);
                if (route.isEmpty() || (place - route.last()).manhattanLength() >= 1) {
                    route << place;
                }
            }
            painter.setPen(QPen(QColor(0xffb3b3), 0));
            painter.drawPolyline(route);
        }
        constexpr double markRadius = 4;
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::red);
        painter.drawEllipse(camera.toPane(scenario.target.position), markRadius, markRadius);
    }

    ArtPicture art_;
    WallPicture walls_;
};

PreviewDialog::PreviewDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), picture_(new Picture), remarks_(plainLabel()) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(acceptText);
    accept_->setObjectName("accept");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    remarks_->setObjectName("remarks");
    remarks_->setAlignment(Qt::AlignTop);
    remarks_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 42);
    side->setLayout(form_);
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(side, 0, 0, 2, 1);
    grid->addWidget(picture_, 0, 1);
    grid->addWidget(remarks_, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);
    accept_->setDefault(true);
    resize(880, 520);
}

const Scenario& PreviewDialog::scenario() const {
    return picture_->scenario;
}

void PreviewDialog::placeRow(const char* name, const QString& label, QWidget* control) {
    control->setObjectName(name);
    if (auto* list = qobject_cast<QComboBox*>(control)) { // A long name must not widen the form.
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    } else if (auto* box = qobject_cast<QAbstractSpinBox*>(control)) {
        box->setKeyboardTracking(false);
    }
    if (label.isEmpty()) {
        form_->addRow(control);
    } else {
        control->setAccessibleName(QString(label).remove('&'));
        form_->addRow(label, control);
    }
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        button->setAccessibleName(button->text().remove('&'));
    }
}

void PreviewDialog::showRow(QWidget* control, bool shown) {
    form_->setRowVisible(control, shown);
}

void PreviewDialog::preview(const std::function<Outcome()>& make) {
    try {
        Outcome outcome = make();
        validate(outcome.scenario);
        picture_->scenario = std::move(outcome.scenario);
        picture_->standIn = outcome.standIn;
        showProblem({});
        accept_->setEnabled(!outcome.unfinished);
        remarks_->setText(outcome.remarks.join(' '));
    } catch (const std::exception& error) {
        showProblem(reasonOf(error));
    }
}

void PreviewDialog::onPictureClicked(std::function<void(Point)> clicked) {
    picture_->clicked = std::move(clicked);
    picture_->setCursor(Qt::PointingHandCursor);
}

void PreviewDialog::showProblem(const QString& text) {
    picture_->problem->setText(text);
    picture_->update();
    remarks_->clear();
    accept_->setEnabled(text.isEmpty());
}

} // namespace chaselab::internal::ui
