#include "core/Ids.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace ww {

QString makeId(const QString& words)
{
    static const QRegularExpression accents("\\p{M}");
    static const QRegularExpression separators("[^a-z0-9]+");
    // Without the letters that are easily read as digits.
    constexpr QStringView alphabet = u"23456789abcdefghjkmnpqrstuvwxyz";

    QString plain = words.toLower().normalized(QString::NormalizationForm_KD).remove(accents);
    plain.replace(u'ø', "o").replace(u'æ', "ae").replace(u'ß', "ss");
    const QString stem = plain.left(24).split(separators, Qt::SkipEmptyParts).join('_');

    QString id = (stem.isEmpty() ? "object" : stem) + '_';
    for (int i = 0; i < 4; ++i)
        id += alphabet[QRandomGenerator::global()->bounded(alphabet.size())];
    return id;
}

} // namespace ww
