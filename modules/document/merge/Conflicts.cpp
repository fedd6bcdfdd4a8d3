#include "document/merge/Conflicts.h"

#include "document/text/Encoding.h"

namespace ww {

QString conflictText(const QString& ours, const QString& theirs, const QString& base)
{
    return QString(7, '<') + " ours\n" + ours + QString(7, '|') + " base\n" + base + QString(7, '=') + '\n' + theirs
           + QString(7, '>') + " theirs\n";
}

Problem unresolvedConflict(const Place& place)
{
    return {Tr::tr("A merge conflict is unresolved here."),
            Tr::tr("Open the scenario in the studio to choose, or keep one side and remove the marker lines."), place};
}

Problems unresolvedConflicts(const TextFiles& files)
{
    const Result<Conflicts> conflicts = Conflicts::in(files);
    if (!conflicts)
        return {conflicts.problem()};
    Problems problems;
    for (const Conflicts::Conflict& conflict : conflicts->all())
        problems << unresolvedConflict({conflict.file, conflict.line, 1});
    return problems;
}

QString Conflicts::Conflict::lines(Side side) const
{
    if (side == Side::Base)
        return base.value_or(QString());
    return side == Side::Ours ? ours : theirs;
}

Result<Conflicts> Conflicts::in(const TextFiles& files)
{
    Conflicts conflicts;
    conflicts.m_files = files;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const Result<DecodedFile> source = decodeSource(name, bytes);
        if (const Status read =
                source && source->text.contains(QString(7, '<')) ? conflicts.read(name, source->text) : Status();
            !read)
            return read.problem();
    }
    return conflicts;
}

Status Conflicts::read(const QString& name, const QString& text)
{
    QStringList agreed{QString()};
    QString* part = &agreed.last();
    char expected = '<';
    int number = 0;
    for (const QStringView line : QStringView(text).chopped(1).split('\n')) {
        ++number;
        const auto marks = [&](char mark) {
            return line.startsWith(QString(7, mark)) && (line.size() == 7 || line[7] == ' ');
        };
        if (expected == '<' && marks('<')) {
            part = &m_all.emplace_back(Conflict{name, number}).ours;
            expected = '=';
        } else if (expected == '=' && marks('|')) {
            part = &m_all.last().base.emplace();
        } else if (expected == '=' && marks('=')) {
            part = &m_all.last().theirs;
            expected = '>';
        } else if (expected == '>' && marks('>')) {
            part = &agreed.emplace_back();
            expected = '<';
        } else if (expected != '<' && marks('<')) {
            break;
        } else {
            part->append(line).append('\n');
        }
    }
    if (expected != '<')
        return Problem{Tr::tr("A merge conflict starts here, and its marker lines are not all there."),
                       Tr::tr("Keep one side, and remove the marker lines."),
                       {name, m_all.last().line, 1}};
    if (agreed.size() > 1)
        m_agreed.insert(name, agreed);
    return {};
}

TextFiles Conflicts::resolved(const QList<Side>& sides) const
{
    TextFiles files = m_files;
    qsizetype index = 0;
    for (const auto& [name, agreed] : m_agreed.asKeyValueRange()) {
        QString text = agreed.first();
        for (const QString& after : agreed.mid(1)) {
            text += m_all[index].lines(sides.value(index)) + after;
            ++index;
        }
        const DecodedFile source = *decodeSource(name, files[name]);
        files[name] = encodeSource(text, source.encoding, source.usesCrLf);
    }
    return files;
}

} // namespace ww
