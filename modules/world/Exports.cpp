#include "world/Exports.h"

#include "core/Files.h"
#include "document/Checks.h"
#include "package/Package.h"
#include "world/GroundExport.h"
#include "world/PlayerFolder.h"

namespace ww {
namespace {

struct PackageExporter final : Exporter {
    PackageExporter()
        : Exporter({"package",
                    Tr::tr("Package"),
                    Tr::tr("One file, for students who have Waywright Player."),
                    Tr::tr("For students"),
                    {},
                    {},
                    "exercise"},
                   {.suffix = packageSuffix, .isForStudents = true})
    {}

    Status write(const Export& out) const override
    {
        return out.step(Tr::tr("Packing the scenario"), [&] {
            return writePackage(out.files.pathFor(out.name()), out.document, out.registry.pluginsUsedBy(out.document),
                                out.progress, out.picture);
        });
    }
};

Status checkDestination(const Exporter& exporter, const QFileInfo& target)
{
    const bool isFolder = exporter.form.suffix.isEmpty();
    if (!QFileInfo(target.path()).isDir())
        return cannotWrite(target.filePath(), Tr::tr("its folder does not exist"));
    if (target.exists() && (isFolder ? !target.isDir() : !target.isFile()))
        return Problem{isFolder ? Tr::tr("This is a file, and the format needs a folder.")
                                : Tr::tr("This is not a file, and the format needs one."),
                       Tr::tr("Give another name."),
                       {target.filePath()}};
    return {};
}

Status checkChoice(const Export& out, const Exporter& exporter)
{
    if (!out.only.isEmpty() && !exporter.form.takesSelection)
        return Problem{Tr::tr("The format “%1” takes the whole scenario.").arg(exporter.label()),
                       Tr::tr("Choose no objects, or another format.")};
    for (const QString& id : out.only) {
        if (!out.find(id))
            return noSuchObject(out.document, id);
    }
    for (const Property& option : exporter.options()) {
        const auto* chosen = std::get_if<QString>(&out.options.value(option.index));
        if (Status known = option.options ? option.checkOption(out.document, out.options, *chosen) : Status(); !known)
            return known;
    }
    return {};
}

} // namespace

Result<ExportSummary> exportWorld(const Registry& registry, const World& world, const ExportRequest& request,
                                  const ExportProgress& progress)
{
    if (hasErrors(world.problems()))
        return world.problems().first();
    const Exporter& exporter = *request.options.typeAs<Exporter>();
    const QFileInfo given(QDir::cleanPath(QFileInfo(request.path).absoluteFilePath()));
    const QFileInfo target(given.isSymLink() ? given.symLinkTarget() : given.filePath());
    if (const Status free = checkDestination(exporter, target); !free)
        return free.problem();
    const bool isFolder = exporter.form.suffix.isEmpty();
    const StagedFiles files(isFolder ? target.filePath() : target.path());
    ExportSummary summary;
    const Export out{
        registry,       world.document(), *world.ground(), world.layers(),  world.scenes(),    world.startingScene(),
        world.bounds(), request.options,  request.only,    request.picture, target.filePath(), files,
        progress,       summary};
    for (const Status& ready : {files.check(), checkChoice(out, exporter)}) {
        if (!ready)
            return ready.problem();
    }
    if (const Status written = exporter.write(out); !written) {
        Problem problem = written.problem();
        // Nobody knows the hidden folder.
        if (problem.place.file.startsWith(QDir::cleanPath(files.pathFor({}))))
            problem.place.file = target.filePath();
        return problem;
    }

    summary.files = files.names();
    summary.bytes = files.bytes();
    QStringList others = files.clashes();
    others.removeAll(isFolder ? QString() : out.name());
    if (progress.isCancelled() || (!others.isEmpty() && !progress.mayReplace(others)))
        return Problem{Tr::tr("It was cancelled.")};
    const Status placed = files.commit();
    return placed ? Result(summary) : placed.problem();
}

QList<const Exporter*> builtinExporters()
{
    static const PackageExporter package;
    return {&package, &playerExporter(), &groundExporter()};
}

} // namespace ww
