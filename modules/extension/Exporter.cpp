#include "extension/Exporter.h"

#include <QRegularExpression>

namespace ww {

QString Export::stem() const
{
    return portableName(QFileInfo(path).completeBaseName());
}

Object Export::find(const QString& id) const
{
    Object object = document.find(id);
    for (auto each = layers.begin(); !object && each != layers.end(); ++each)
        object = (*each)->derived(id);
    return object;
}

Status Export::step(const QString& label, const std::function<Status()>& work) const
{
    Status done;
    if (!progress.isCancelled()) {
        progress.begin(label);
        done = work();
    }
    return progress.isCancelled() ? Problem{Tr::tr("It was cancelled.")} : done;
}

void Export::count(const QString& key, const QString& label, std::size_t value) const
{
    summary.counts << ExportSummary::Count{key, label, static_cast<qint64>(value)};
}

void Export::omit(const Object& object, const QString& cause, const QString& mend) const
{
    summary.omissions << asWarning(object.problem(cause.arg(object.title()), mend));
}

std::array<Field<double>, 3> Exporter::offsetOptions()
{
    const auto option = [this](const QString& key, const QString& label) {
        return number({.key = key,
                       .label = label,
                       .help = Tr::tr("Metres that are added to every position."),
                       .unit = Unit::Metre,
                       .range = {-1e8, 1e8},
                       .fallback = 0.0});
    };
    return {option("offset_east", Tr::tr("Move east by")), option("offset_north", Tr::tr("Move north by")),
            option("offset_up", Tr::tr("Move up by"))};
}

QString portableName(const QString& text)
{
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}_-]+)");
    static const QRegularExpression device("^(con|prn|aux|nul|com\\d|lpt\\d|)$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString name = text.left(60).replace(others, "_");
    return device.match(name).hasMatch() ? name + '_' : name;
}

} // namespace ww
