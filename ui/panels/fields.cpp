#include "ui/panels/fields.h"

#include "scenario/groups.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/panels/number_inputs.h"

#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStandardItemModel>

namespace chaselab::internal::ui {

namespace {

void showInBox(NumberBox* box, double value) {
    const QSignalBlocker quiet(box);
    box->setValue(value);
}

Field numberField(const ParamSpec& spec, const FieldListener& listener) {
    auto* box = new NumberBox(spec);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, listener.commit);
    NumberSlider* slider = nullptr;
    if (spec.usual.max > spec.usual.min) {
        slider = new NumberSlider(spec);
        QObject::connect(slider, &QSlider::valueChanged, slider, [=] { listener.commit(slider->number()); });
        QObject::connect(slider, &NumberSlider::grabbed, slider, [=] { listener.gesture(true); });
        QObject::connect(slider, &NumberSlider::dropped, slider, [=] { listener.gesture(false); });
    }
    return {box, slider, [=](const ParamValue& value) {
                showInBox(box, std::get<double>(value));
                if (slider != nullptr) {
                    slider->showNumber(std::get<double>(value));
                }
            }};
}

Field pairField(const ParamSpec& spec, const FieldListener& listener) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    // The boxes round what they show, and changing one must not round the other.
    const auto shown = std::make_shared<Point>();
    const auto addAxis = [&](const QString& name, double Point::*axis) {
        auto* box = new NumberBox(spec);
        box->setAccessibleName(translated(spec.label) + ' ' + name);
        layout->addWidget(new QLabel(name));
        layout->addWidget(box, 1);
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [=](double value) {
            Point point = *shown;
            point.*axis = value;
            listener.commit(point);
        });
        return box;
    };
    NumberBox* x = addAxis(QObject::tr("x"), &Point::x);
    NumberBox* y = addAxis(QObject::tr("y"), &Point::y);
    return {nullptr, row, [=](const ParamValue& value) {
                *shown = std::get<Point>(value);
                showInBox(x, shown->x);
                showInBox(y, shown->y);
            }};
}

void addListHeading(QComboBox& box, const QString& text) {
    auto* row = new QStandardItem(text);
    row->setFlags(Qt::NoItemFlags);
    QFont bold = box.font();
    bold.setBold(true);
    row->setFont(bold);
    row->setForeground(QColor(0x7d8491));
    row->setBackground(QColor(128, 128, 128, 40));
    static_cast<QStandardItemModel*>(box.model())->appendRow(row);
}

Field choiceField(const ParamSpec& spec, const FieldListener& listener) {
    auto* box = new QComboBox;
    box->setMaxVisibleItems(32);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    std::string heading;
    for (const ParamChoice& choice : spec.choices) {
        if (std::exchange(heading, choice.heading) != choice.heading) {
            addListHeading(*box, translated(heading));
        }
        box->addItem(translated(choice.label), toQt(choice.id));
        if (!choice.help.empty()) {
            box->setItemData(box->count() - 1, plainTooltip(translated(choice.help)), Qt::ToolTipRole);
        }
    }
    tameInput(box);
    QObject::connect(box, &QComboBox::activated, box,
                     [=] { listener.commit(box->currentData().toString().toStdString()); });
    return {box, nullptr, [=](const ParamValue& value) {
                box->setCurrentIndex(box->findData(toQt(std::get<std::string>(value))));
            }};
}

Field colourField(const FieldListener& listener) {
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const std::uint32_t rgb : groupPalette()) {
        const QColor colour(rgb);
        menu->addAction(swatchIcon(colour), colour.name(), button,
                        [=] { listener.commit(colour.name().toStdString()); });
    }
    menu->addSeparator();
    menu->addAction(QObject::tr("&Other…"), button, [=] {
        const QColor colour = QColorDialog::getColor(QColor(button->text()), button->window());
        if (colour.isValid()) {
            listener.commit(colour.name().toStdString());
        }
    });
    return {button, nullptr, [=](const ParamValue& value) {
                button->setText(toQt(std::get<std::string>(value)));
                button->setIcon(swatchIcon(QColor(button->text())));
            }};
}

Field lineField(const FieldListener& listener) {
    auto* line = new QLineEdit;
    tameInput(line);
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        if (line->isModified()) {
            line->setModified(false);
            listener.commit(line->text().toStdString());
        }
    });
    return {nullptr, line, [=](const ParamValue& value) {
                line->setText(toQt(std::get<std::string>(value)));
                line->setCursorPosition(0);
            }};
}

} // namespace

Field makeField(const ParamSpec& spec, const FieldListener& listener) {
    switch (spec.kind) {
    case ParamKind::Number:
    case ParamKind::Integer:
        return numberField(spec, listener);
    case ParamKind::Pair:
        return pairField(spec, listener);
    case ParamKind::Choice:
        return choiceField(spec, listener);
    case ParamKind::Colour:
        return colourField(listener);
    case ParamKind::Text:
        return lineField(listener);
    case ParamKind::Flag:
        break;
    }
    return {};
}

} // namespace chaselab::internal::ui
