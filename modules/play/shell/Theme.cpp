#include "play/shell/Theme.h"

#include "play/shell/FocusRing.h"
#include "play/shell/PasteGuard.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace ww {
namespace {

QByteArray resource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class TintedIcon final : public QIconEngine
{
public:
    TintedIcon(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = colourIn(mode);
        const QString key = QString("icon %1 %2 %3x%4").arg(m_name, colour.name()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QSvgRenderer svg(resource(":/icons/" + m_name + ".svg").replace("currentColor", colour.name().toLatin1()));
        svg.setAspectRatioMode(Qt::KeepAspectRatio);
        if (QPainter painter(&drawn); painter.isActive())
            svg.render(&painter);
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    [[nodiscard]] QColor colourIn(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (m_colour.isValid())
            return m_colour;
        return palette.color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
    }

    QString m_name;
    QColor m_colour;
};

/// Fusion, with dock buttons and check boxes that can be seen on a dark palette, and a frame for FocusRing.
class StudioStyle final : public QProxyStyle
{
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing, element == PE_IndicatorRadioButton);
        if (element == PE_IndicatorRadioButton)
            painter->drawEllipse(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        else
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element != CE_FocusFrame)
            return QProxyStyle::drawControl(element, option, painter, widget);
        painter->save();
        painter->setPen(QPen(option->palette.link(), 2.0, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(option->rect.adjusted(1, 1, -1, -1));
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_FocusFrame_AboveWidget || hint == SH_FocusFrame_Mask)
            return int(hint == SH_FocusFrame_AboveWidget);
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override
    {
        if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton || which == SP_LineEditClearButton)
            return icon("close");
        return which == SP_TitleBarNormalButton ? icon("float") : QProxyStyle::standardIcon(which, option, widget);
    }
};

QPalette paletteOf(Theme theme)
{
    QPalette palette;
    const auto pick = [theme](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    palette.setColor(QPalette::Window, pick(0x2a2d32, 0xeff1f3));
    palette.setColor(QPalette::Base, pick(0x1f2226, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x24272b, 0xe5e8ec));
    palette.setColor(QPalette::Button, pick(0x373b42, 0xf9fafb));
    palette.setColor(QPalette::ToolTipBase, pick(0x373b42, 0xffffff));
    palette.setColor(QPalette::Light, pick(0x454a52, 0xffffff));
    palette.setColor(QPalette::Midlight, pick(0x3d4249, 0xdadee3));
    palette.setColor(QPalette::Mid, pick(0x4b515a, 0xbfc5cd));
    palette.setColor(QPalette::Dark, pick(0x17191c, 0xc9ced5));
    palette.setColor(QPalette::Shadow, pick(0x0e0f11, 0x8c939c));
    palette.setColor(QPalette::PlaceholderText, pick(0x9aa2ad, 0x5d6672));
    palette.setColor(QPalette::Highlight, QColor(0x2570c8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x6fb1ff, 0x1a5fb4));
    palette.setColor(QPalette::BrightText, pick(0xff8078, 0xb3261e));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0xe3e6ea, 0x1e2329));
        palette.setColor(QPalette::Disabled, role, pick(0x6a717b, 0xa0a7b0));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new StudioStyle);
        new FocusRing(*qApp);
        new PasteGuard(*qApp);
    }
    if (QFontDatabase::hasFamily("Inter")) {
        QFont font = QApplication::font();
        font.setFamily("Inter");
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    // A style sheet reads the palette only when it is set.
    // Style sheets know this role only from Qt 6.5 on.
    qApp->setStyleSheet(
        QString(resource(":/style/widgets.qss"))
            .replace("palette(placeholder-text)", QApplication::palette().placeholderText().color().name()));
}

Theme savedTheme()
{
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void saveTheme(Theme theme)
{
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

QIcon icon(const QString& name)
{
    return icon(name, QColor());
}

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new TintedIcon(name, colour));
}

QString literalTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace ww
