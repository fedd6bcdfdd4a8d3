#include "core/Spelling.h"

#include <numeric>
#include <utility>
#include <vector>

namespace ww {
namespace {

qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 0; j < b.size(); ++j) {
            const qsizetype best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

} // namespace

QString likelyMeant(const QString& word, const QStringList& candidates)
{
    const QString typed = word.left(64).toLower();
    QString best;
    qsizetype bestDistance = std::min<qsizetype>(3, typed.size() / 2 + 1);
    for (const QString& candidate : candidates) {
        const QString lower = candidate.toLower();
        // Leaving the unit off a key is the commonest slip.
        const qsizetype distance = lower.startsWith(typed + '_') ? 1 : editDistance(typed, lower);
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace ww
