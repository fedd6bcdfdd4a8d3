#pragma once

#include "core/Result.h"

#include <QSslConfiguration>

namespace ww::classroom {

/// This machine's own, which is made in `folder` on first use, and again once it has expired.
Result<QSslConfiguration> ownCertificate(const QString& folder);
/// From PEM files. The first may hold a whole chain, and the key too if there is no `keyPath`.
Result<QSslConfiguration> readCertificate(const QString& path, const QString& keyPath);

} // namespace ww::classroom
