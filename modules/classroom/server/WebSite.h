#pragma once

#include "classroom/server/Gate.h"
#include "classroom/server/Sights.h"

#include <QThreadPool>

namespace ww::classroom {

/// What a browser can GET: the page, which needs no code, and the world's sights, which do.
class WebSite final : public QObject
{
public:
    /// `admits` says whether a key is that of somebody in the class.
    WebSite(Sights& sights, std::function<bool(const QString& key)> admits);

    /// Fails if the page was not built.
    Status load();
    void answer(const Gate::Question& question, const Gate::Reply& reply);

private:
    [[nodiscard]] Gate::Answer sight(const Gate::Question& question) const;

    Sights& m_sights;
    std::function<bool(const QString&)> m_admits;
    QHash<QString, Gate::Answer> m_files;
    QThreadPool m_thread;
};

} // namespace ww::classroom
