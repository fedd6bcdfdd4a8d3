#pragma once

#include "core/Result.h"

#include <QUrl>

namespace ww::classroom {

/// All that it takes to join a class. The secrets are after the `#`, which no browser sends to a proxy.
struct Link {
    QUrl page;      ///< It ends in a slash.
    QString code;   ///< The students', or else the instructor's secret.
    QByteArray pin; ///< The SHA-256 of the server's certificate. Without it, the system has to trust that.
    bool isInstructors = false;

    /// Takes a link as it is copied from a mail, too.
    static Result<Link> parse(const QString& text);
    /// The address of a class's page alone, with or without its `https://`.
    static Result<QUrl> parsePage(const QString& text);
    [[nodiscard]] QString toString() const;
    [[nodiscard]] QUrl socket() const;

    bool operator==(const Link&) const = default;
};

/// Six letters and digits that are not mistaken for each other.
[[nodiscard]] QString newCode();
/// 128 random bits, as text.
[[nodiscard]] QString newSecret();
/// A code as it is compared: in capitals, and without spaces or dashes.
[[nodiscard]] QString plainCode(const QString& typed);
/// Takes the same time wherever two differ.
[[nodiscard]] bool isSameSecret(const QString& a, const QString& b);

/// The dark squares of a text's QR code, as rows of 0 and 1. Empty if it is too long for one.
[[nodiscard]] QStringList qrRows(const QString& text);

} // namespace ww::classroom
