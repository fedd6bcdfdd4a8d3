#include "classroom/server/WebSite.h"

#include "core/Files.h"
#include "core/Platform.h"

#include <QJsonDocument>

namespace ww::classroom {
namespace {

/// From the list of the page's texts to each with its translation.
QByteArray translated(const QByteArray& sources)
{
    QJsonObject texts;
    for (const QJsonValue source : QJsonDocument::fromJson(sources).array())
        texts[source.toString()] = QCoreApplication::translate("Web", source.toString().toUtf8().constData());
    return QJsonDocument(texts).toJson(QJsonDocument::Compact);
}

} // namespace

WebSite::WebSite(Sights& sights, std::function<bool(const QString& key)> admits)
    : m_sights(sights)
    , m_admits(std::move(admits))
{
    // The class's own clock keeps a core.
    m_thread.setMaxThreadCount(std::max(QThread::idealThreadCount() - 1, 1));
}

Status WebSite::load()
{
    constexpr qint64 mostBytes = 16 << 20;
    for (const auto& [name, type] : {std::pair<QString, QByteArray>("index.html", "text/html; charset=utf-8"),
                                     {"app.js", "text/javascript"},
                                     {"app.css", "text/css"},
                                     {"texts.json", "application/json"}}) {
        const Result<QByteArray> bytes = readFile(platform::privateFolder() + "/web/" + name, mostBytes);
        if (!bytes)
            return Problem{Tr::tr("The page for browsers is missing."), Tr::tr("Install Waywright again."),
                           bytes.problem().place};
        // A script that asks for the page may not know how to inflate it.
        const bool isLarge = name == "app.js";
        m_files.insert(
            name,
            {200, type, isLarge ? deflated(*bytes) : (name == "texts.json" ? translated(*bytes) : *bytes), isLarge});
    }
    m_files.insert(QString(), m_files.value("index.html"));
    return {};
}

void WebSite::answer(const Gate::Question& question, const Gate::Reply& reply)
{
    if (!question.path.startsWith("sights/")) {
        reply(m_files.value(question.path));
    } else if (!m_admits(question.key)) {
        reply({403});
    } else {
        m_thread.start([this, question, reply] {
            platform::lowerThreadPriority();
            QMetaObject::invokeMethod(this, [reply, made = sight(question)] { reply(made); });
        });
    }
}

Gate::Answer WebSite::sight(const Gate::Question& question) const
{
    constexpr double furthest = 1e9;
    const QByteArray type = "application/octet-stream";
    const QStringList of = question.query.queryItemValue("of", QUrl::FullyDecoded).split(',');
    const Vec3 eye(of.value(0).toDouble(), of.value(1).toDouble(), of.value(2).toDouble());
    if (question.path == "sights/view" && glm::length(eye) < furthest)
        return {200, type, m_sights.view(eye), true};
    if (question.path == "sights/tiles")
        return {200, type, m_sights.tiles(of), true};
    if (question.path == "sights/models")
        return {200, type, m_sights.models(of), true};
    if (question.path == "sights/texture")
        return {200, type, m_sights.texture(of.first().toUInt())};
    return {};
}

} // namespace ww::classroom
