#include "systems/running/Dashboard.h"

#include <QLocale>

namespace ww::systems {
namespace {

std::vector<Dashboard::Chart> chartsOf(const Document& document, const Program& program)
{
    constexpr std::size_t mostLines = 8;
    std::vector<Dashboard::Chart> charts;
    const auto addChart = [&](const QString& title, const QStringList& ids) {
        Dashboard::Chart chart{title};
        for (const QString& id : ids)
            std::ranges::copy(program.cellsOf.value(id), std::back_inserter(chart.cells));
        chart.cells.resize(std::min(chart.cells.size(), mostLines));
        if (!chart.cells.empty())
            charts.push_back(chart);
    };
    for (const Object& chart : byTitle(document.ofType(types().chart))) {
        QStringList ids;
        for (const Object& line : chart.get(types().chart.lines))
            ids << line.get(types().chart.line.of);
        addChart(chart.title(), ids);
    }
    if (charts.empty()) {
        addChart({}, idsOf(byTitle(document.ofClass<StockType>())));
        addChart({}, idsOf(byTitle(document.ofType(types().kind))));
    }
    if (charts.empty())
        addChart({}, idsOf(byTitle(document.ofType(types().field) + document.ofClass<EquationType>())));
    return charts;
}

} // namespace

Dashboard::Dashboard(const Document& document, const Program& program) : charts(chartsOf(document, program))
{
    using Kind = Playground::Handle::Kind;
    const SliderType& type = types().slider;
    for (const Object& slider : byTitle(document.ofType(type))) {
        if (program.cellsOf.value(slider.id()).empty())
            continue;
        handles.append({Kind::Slider,
                        slider.id(),
                        slider.title(),
                        {slider.get(type.least), slider.get(type.most)},
                        slider.get(type.step),
                        slider.get(type.unit)});
        levels.push_back(program.cellsOf[slider.id()].front());
    }
    for (const auto& [kind, each] : {std::pair<Kind, const ObjectType*>(Kind::Button, &types().button),
                                     {Kind::Tool, &types().tool},
                                     {Kind::Agents, &types().kind}}) {
        for (const Object& object : byTitle(document.ofType(*each)))
            handles.append({kind, object.id(), object.title()});
    }
    for (const Chart& chart : charts)
        std::ranges::copy_if(chart.cells, std::back_inserter(levels),
                             [this](std::size_t cell) { return std::ranges::count(levels, cell) == 0; });
}

QString briefly(double value)
{
    const double size = std::abs(value);
    if (!std::isfinite(value))
        return std::isnan(value) ? "?" : (value < 0.0 ? "−∞" : "∞");
    return size >= 1000.0 && size < 1e9 ? QLocale().toString(value, 'f', 0)
                                        : QLocale().toString(size < 1e-12 ? 0.0 : value, 'g', 4);
}

Magnifier::Magnifier(double peak, double highest)
{
    if (const double power = std::pow(10.0, std::floor(std::log10(highest / peak))); power >= 10.0 && power <= 1e12)
        factor = power;
}

QString Magnifier::labelled(const QString& label) const
{
    return factor > 1.0 ? Tr::tr("%1 (drawn ×%2)").arg(label, briefly(factor)) : label;
}

} // namespace ww::systems
