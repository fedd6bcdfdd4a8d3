#include "ui/Studio.h"

namespace ww::test {

class WeatherTest : public QObject
{
    Q_OBJECT

    /// The mean colour of a small part of a picture, by shares of its size.
    static QColor colourAt(const QImage& picture, double across, double down)
    {
        const QRect part(static_cast<int>(picture.width() * across) - 12, static_cast<int>(picture.height() * down) - 6,
                         24, 12);
        return picture.copy(part).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    }

    static QImage fromTheCab(const Studio& studio)
    {
        click(studio.button("play"));
        WAIT_UNTIL(studio.window->stage().drive());
        QImage picture = studio.picture();
        click(studio.button("stop"));
        return picture;
    }

private Q_SLOTS:
    void nightAndFogChangeWhatADriverSees()
    {
        const Studio studio(firstDrive());
        const QImage day = fromTheCab(studio);

        studio.enter("hour", "23");
        const QImage night = fromTheCab(studio);
        QVERIFY(colourAt(night, 0.1, 0.6).value() < colourAt(day, 0.1, 0.6).value() / 3);
        // The headlights show the track.
        QVERIFY(colourAt(night, 0.5, 0.75).value() > 2 * colourAt(night, 0.1, 0.6).value());

        click(studio.widget("hour.reset"));
        click(studio.widget("weather"));
        choose("Fog");
        const QImage fog = fromTheCab(studio);
        VERIFY_NEAR(colourAt(fog, 0.1, 0.2).value(), colourAt(fog, 0.9, 0.2).value(), 3);
        QVERIFY(colourAt(fog, 0.5, 0.85).value() < colourAt(fog, 0.9, 0.2).value() - 20);
    }
};

WAYWRIGHT_TEST(WeatherTest)

} // namespace ww::test

#include "WeatherTest.moc"
