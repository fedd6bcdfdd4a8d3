#pragma once

#include "scene/files/ModelReader.h"

#include <QDir>

#include <assimp/IOSystem.hpp>

namespace ww {

/// All that Assimp sees of the disk: one model, under a name that tells its format, and its companions.
class ModelFolder final : public Assimp::IOSystem
{
public:
    ModelFolder(const QString& path, Companions companions);

    /// "glb", "gltf", "obj", "fbx" or "ac", by the file's content; empty for any other.
    [[nodiscard]] static QString formatOf(const QString& path);

    [[nodiscard]] const QString& format() const { return m_format; }
    [[nodiscard]] QString modelName() const { return "<model>." + m_format; }
    /// The path of a file that the model names; empty if there is none within reach. Models are mostly made on another
    /// machine, so a wrong folder or a wrong case is forgiven.
    [[nodiscard]] QString locate(QString name) const;
    /// What has been asked for in vain.
    [[nodiscard]] const QStringList& missing() const { return m_missing; }

    bool Exists(const char* name) const override { return !locate(name).isEmpty(); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* file) override;

private:
    QFileInfo m_model;
    Companions m_companions;
    QString m_format;
    QStringList m_missing;
    std::vector<QByteArray> m_contents;
};

} // namespace ww
