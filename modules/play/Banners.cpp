#include "play/Banners.h"

#include <QPainter>
#include <QPainterPath>

namespace ww {

Banners::Banners(QWidget& viewport) : QWidget(&viewport)
{
    setObjectName("banners");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
}

void Banners::setTexts(const QStringList& texts)
{
    resize(parentWidget()->size());
    if (std::exchange(m_texts, texts) == texts)
        return;
    setAccessibleName(texts.join(' ').trimmed());
    setVisible(!accessibleName().isEmpty());
    update();
}

void Banners::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSizeF part(width() / (m_texts.size() > 1 ? 2.0 : 1.0), height() / (m_texts.size() > 2 ? 2.0 : 1.0));
    for (int view = 0; view < m_texts.size(); ++view) {
        const QString& text = m_texts.at(view);
        QFont large = font();
        large.setWeight(QFont::Bold);
        large.setPixelSize(qRound(std::min(part.height() / (text.size() > 4 ? 9.0 : 4.0), //
                                           1.3 * part.width() / double(text.size() + 1))));
        QPainterPath letters;
        letters.addText({}, large, text);
        const auto [row, column] = std::div(view, 2);
        letters.translate(QPointF((column + 0.5) * part.width(), (row + 0.44) * part.height())
                          - letters.boundingRect().center());
        painter.strokePath(letters, QPen(QColor(16, 19, 23, 220), large.pixelSize() / 8.0, Qt::SolidLine, Qt::RoundCap,
                                         Qt::RoundJoin));
        painter.fillPath(letters, QColor(0xffd23c));
    }
}

} // namespace ww
