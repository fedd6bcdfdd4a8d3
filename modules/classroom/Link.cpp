#include "classroom/Link.h"

#include "core/Tr.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrlQuery>

#include <qrencode.h>

namespace ww::classroom {
namespace {

constexpr auto linkEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

} // namespace

Result<Link> Link::parse(const QString& text)
{
    constexpr int pinBytes = 32;
    const QString bare = QString(text).remove(QRegularExpression(R"([\s<>"'\x{200b}\x{feff}]|[.,]+\s*$)"));
    const QUrl url(bare.contains("://") ? bare : "https://" + bare);
    const QUrlQuery secrets(url.fragment());
    Link link{
        url.adjusted(QUrl::RemoveFragment | QUrl::RemoveQuery | QUrl::RemoveUserInfo), secrets.queryItemValue("code"),
        QByteArray::fromBase64(secrets.queryItemValue("pin").toLatin1(), linkEncoding), secrets.hasQueryItem("secret")};
    if (link.isInstructors)
        link.code = secrets.queryItemValue("secret");
    if (!link.page.path().endsWith('/'))
        link.page.setPath(link.page.path() + '/');
    const QString mend = Tr::tr("Copy the whole link from the instructor’s screen.");
    if (!url.isValid() || url.scheme() != "https" || url.host().isEmpty())
        return Problem{Tr::tr("This is not a class’s link, which starts with https://."), mend};
    if (link.code.isEmpty() || (secrets.hasQueryItem("pin") && link.pin.size() != pinBytes))
        return Problem{Tr::tr("The end of the link is missing."), mend};
    return link;
}

Result<QUrl> Link::parsePage(const QString& text)
{
    if (const Result<Link> link = parse(text.section('#', 0, 0) + "#code=any"))
        return link->page;
    return Problem{Tr::tr("“%1” is not an address that browsers can use for a class.").arg(text),
                   Tr::tr("Give one such as https://class.school.example/.")};
}

QString Link::toString() const
{
    return page.toString(QUrl::FullyEncoded) + (isInstructors ? "#secret=" : "#code=") + code
           + (pin.isEmpty() ? QString() : "&pin=" + QString::fromLatin1(pin.toBase64(linkEncoding)));
}

QUrl Link::socket() const
{
    QUrl url = page.resolved(QUrl("socket"));
    url.setScheme("wss");
    return url;
}

QString newCode()
{
    const QString letters = "ACDEFGHJKLMNPQRTUVWXY34679";
    QString code(6, ' ');
    std::ranges::generate(code, [&] { return letters[QRandomGenerator::system()->bounded(letters.size())]; });
    return code;
}

QString newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex());
}

QString plainCode(const QString& typed)
{
    return typed.toUpper().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

bool isSameSecret(const QString& a, const QString& b)
{
    const auto digest = [](const QString& text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    };
    return !a.isEmpty() && digest(a) == digest(b);
}

QStringList qrRows(const QString& text)
{
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString(text.toUtf8().constData(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
    QStringList rows(code ? code->width : 0);
    for (qsizetype square = 0; square < rows.size() * rows.size(); ++square)
        rows[square / rows.size()] += (code->data[square] & 1U) != 0 ? '1' : '0';
    return rows;
}

} // namespace ww::classroom
