#include "benchmarks/Figures.h"
#include "core/Hash.h"
#include "editor/sheet/Subject.h"
#include "editor/window/StudioWindow.h"
#include "terrain/SceneryTypes.h"

#include <QScrollBar>
#include <QTreeView>
#include <QWindow>

namespace ww::test {
namespace {

/// Writes first-drive with more objects over 40 km by 40 km: half of them markers, and half trees, each with a name.
void writeLarge(const QString& folder, int count)
{
    std::ignore = *ScenarioFolder(folder).save(firstDrive());
    Random random(1);
    QByteArray text;
    for (int i = 0; i < count; ++i) {
        text += QString("[%1.post_%2]\nname = \"Post %2\"\nx = %3\ny = %4\nheading_deg = %5\n\n")
                    .arg(i % 2 == 0 ? markerType().key() : sceneryTypes().prop.key())
                    .arg(i)
                    .arg(random.between(-20e3, 20e3), 0, 'f', 1)
                    .arg(random.between(-20e3, 20e3), 0, 'f', 1)
                    .arg(i % 360)
                    .toUtf8();
    }
    writeBytes(folder + "/posts.toml", text);
}

/// The studio's window, and how long it took from being asked to open the scenario until it could be edited.
struct LargeStudio {
    explicit LargeStudio(int count)
    {
        writeLarge(folder.path(), count);
        window.resize(1366, 768);
        window.show();
        spinUntil([&] { return window.windowHandle()->isExposed(); });
        openingMs = millisecondsOf([&] { std::ignore = *window.open(folder.path()); });
    }

    QTemporaryDir folder;
    StudioWindow window{registry()};
    double openingMs = 0.0;
};

constexpr int largeCount = 100'000;

double openingSeconds(int count)
{
    return medianOf(3, [count](int /*run*/) { return LargeStudio(count).openingMs / 1000.0; });
}

double openingMegabytes()
{
    const LargeStudio studio(largeCount);
    return peakMegabytes();
}

/// As the property sheet makes it, with all that the panels do in answer.
double editingTime()
{
    LargeStudio studio(largeCount);
    Workspace& workspace = studio.window.workspace();
    workspace.selection().set({"post_5000"});
    return medianOf(15, [&](int run) {
        spinUntil([&] { return workspace.isSettled(); });
        return millisecondsOf(
            [&] { std::ignore = *Subject(workspace).set(markerType().property(markerType().x.index), 100.0 + run); });
    });
}

double outlinePageTime()
{
    LargeStudio studio(largeCount);
    spinUntil([&] { return studio.window.isSettled(); });
    const QList<QTreeView*> trees = studio.window.findChildren<QTreeView*>();
    QTreeView& outline = **std::ranges::find(trees, "Outline", &QWidget::accessibleName);
    return medianOf(51, [&](int run) {
        return millisecondsOf([&] {
            outline.verticalScrollBar()->setValue(run * 1931);
            std::ignore = outline.viewport()->grab();
        });
    });
}

} // namespace

QList<Figure> largeFigures()
{
    return {{"open_large_s", "s", [] { return openingSeconds(largeCount); }},
            {"open_large_mb", "MB", openingMegabytes},
            {"open_large_growth", "x", [] { return openingSeconds(largeCount) / openingSeconds(largeCount / 10); }},
            {"edit_large_ms", "ms", editingTime},
            {"outline_page_ms", "ms", outlinePageTime}};
}

} // namespace ww::test
