#include "ui/common/theme.h"

#include "ui/common/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>
#include <QToolTip>

namespace chaselab::internal::ui {

namespace {

class WorkbenchStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_ComboBox_Popup:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    /// Fusion's own cross for a dock is grey on any palette.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        return icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton
                   ? ui::standardIcon(Icon::Close)
                   : QProxyStyle::standardIcon(icon, option, widget);
    }

    /// Fusion's check boxes, and pressed or focused buttons, are hard to make out on a dark palette.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool switchedOn = element == PE_PanelButtonTool && option->state.testFlag(State_On);
        const bool focusedButton = element == PE_FrameFocusRect &&
                                   qobject_cast<const QToolButton*>(widget) != nullptr &&
                                   option->state.testFlag(State_KeyboardFocusChange);
        if (!switchedOn) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (!switchedOn && !focusedButton && element != PE_IndicatorCheckBox) {
            return;
        }
        QColor tint = option->palette.highlight().color();
        tint.setAlphaF(0.25F);
        const bool strong = switchedOn || option->state.testFlag(State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(strong ? option->palette.highlight().color() : QColor(0x8a909c));
        painter->setBrush(switchedOn ? QBrush(tint) : QBrush());
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter->restore();
    }
};

QPalette themePalette(bool dark) {
    const auto shade = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(shade(0xf6f7f9, 0x3d414a), shade(0xf1f2f5, 0x2b2e35));
    palette.setColor(QPalette::Base, shade(0xffffff, 0x1f2126));
    palette.setColor(QPalette::AlternateBase, shade(0xf5f6f9, 0x26292f));
    palette.setColor(QPalette::ToolTipBase, shade(0xffffff, 0x3d414a));
    palette.setColor(QPalette::Highlight, shade(0x2f6fde, 0x3b78e0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shade(0x1f5cc4, 0x82b1ff));
    palette.setColor(QPalette::PlaceholderText, shade(0x5a616e, 0xa6adba));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shade(0x1e2229, 0xe6e8ec));
        palette.setColor(QPalette::Disabled, role, shade(0xa3a8b2, 0x70757f));
    }
    return palette;
}

} // namespace

void useStyle(const QString& name) {
    QApplication::setStyle(new WorkbenchStyle(name));
}

void applyTheme(Theme theme) {
    // Read before the first change, while the palette is still the desktop's.
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    if (dynamic_cast<WorkbenchStyle*>(QApplication::style()) == nullptr) {
        useStyle("Fusion");
    }
    const QPalette palette = themePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace chaselab::internal::ui
