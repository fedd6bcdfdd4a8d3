#pragma once

#include "core/StagedFiles.h"
#include "core/Worker.h"
#include "extension/Layer.h"

namespace ww {

class Registry;

/// Whoever waits for an export. Fractions are of the present step, and may come from any thread.
class ExportProgress : public Progress
{
public:
    virtual void begin(const QString& /*step*/) const {}
    /// Is asked before files are replaced that the user has not named.
    [[nodiscard]] virtual bool mayReplace(const QStringList& /*names*/) const { return true; }
};

struct ExportSummary {
    struct Count {
        QString key; ///< In JSON.
        QString label;
        qint64 value = 0;
    };

    QList<Count> counts;
    Problems omissions; ///< What the format could not take, or takes differently.
    QStringList files;  ///< Relative to the folder that they are in.
    qint64 bytes = 0;
};

/// A world that has no errors, on its way into files.
struct Export {
    const Registry& registry;
    const Document& document;
    const Ground& ground;
    QList<LayerPtr> layers;
    QList<const Scene*> scenes;
    const Scene& startingScene;
    Box bounds;

    Object options;     ///< Of the exporter's own type.
    QStringList only;   ///< The ids that were chosen; empty for the whole scene.
    QByteArray picture; ///< For a package.
    QString path;       ///< Where it is going.
    const StagedFiles& files;
    const ExportProgress& progress;
    ExportSummary& summary;

    /// The name in `files` of the file that the user asked for, or the name of their folder.
    [[nodiscard]] QString name() const { return QFileInfo(path).fileName(); }
    /// What files that go with it are called, without a suffix: see portableName().
    [[nodiscard]] QString stem() const;
    /// The document's object, or one that a layer has derived, or the null object.
    [[nodiscard]] Object find(const QString& id) const;
    template <typename T>
    [[nodiscard]] const T* layer() const
    {
        const auto own = std::ranges::find_if(
            layers, [](const LayerPtr& each) { return dynamic_cast<const T*>(each.get()) != nullptr; });
        return own == layers.end() ? nullptr : static_cast<const T*>(own->get());
    }

    /// Names the step and does it, unless the export has been cancelled. Work that is cancelled may just return.
    Status step(const QString& label, const std::function<Status()>& work) const;
    [[nodiscard]] Vec3 chosen(const std::array<Field<double>, 3>& offset) const
    {
        return {options.get(offset[0]), options.get(offset[1]), options.get(offset[2])};
    }
    void count(const QString& key, const QString& label, std::size_t value) const;
    /// `cause` has %1 for the object's title.
    void omit(const Object& object, const QString& cause, const QString& mend = {}) const;
};

/// A format. It declares its options as any type does its properties, and the command line and the dialog follow that.
/// Its key is the value of `--format`.
struct Exporter : ObjectType {
    struct Form {
        QString suffix; ///< Empty if it writes a folder.
        bool takesSelection = false;
        /// The studio runs the scenario's tests first, and gives it a picture.
        bool isForStudents = false;
        QStringList onlyForAll; ///< The keys of the options that have no effect on a selection.
    };

    Exporter(TypeInfo info, Form ownForm) : ObjectType(std::move(info)), form(std::move(ownForm)) {}

    /// After a failure the files are thrown away, so it need not tidy up.
    virtual Status write(const Export& out) const = 0;
    /// Its properties, without the name and the note that every type has.
    [[nodiscard]] std::span<const Property> options() const { return std::span(properties()).subspan(note.index + 1); }

    Form form;

protected:
    /// Declares the three options that move all that is written, alike in every format.
    std::array<Field<double>, 3> offsetOptions();
};

/// A name that one file can call another by in every format: its letters and digits, with underscores between.
[[nodiscard]] QString portableName(const QString& text);

} // namespace ww
