#pragma once

#include <QWidget>

namespace ww {

/// A few large words over each player's part of the view, for those who have no time to read.
class Banners final : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QStringList texts MEMBER m_texts)

public:
    explicit Banners(QWidget& viewport);

    /// See Viewpoint::banners.
    void setTexts(const QStringList& texts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_texts;
};

} // namespace ww
