#include "classroom/server/Certificate.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QHostInfo>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QSslKey>
#include <QSslSocket>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace ww::classroom {
namespace {

template <typename T, typename Free>
auto owned(T* pointer, Free free)
{
    return std::unique_ptr<T, Free>(pointer, free);
}

/// A new certificate and its key, as PEM. Empty if OpenSSL fails.
QByteArray selfSigned()
{
    // Apple's systems refuse one that lasts longer, or does not say that it is a server's.
    constexpr long days = 825;
    constexpr long day = 86'400;
    const auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const auto certificate = owned(X509_new(), X509_free);
    const auto text = owned(BIO_new(BIO_s_mem()), BIO_free);
    if (!key || !certificate || !text)
        return {};
    X509* made = certificate.get();
    X509_set_version(made, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), QRandomGenerator::system()->generate64() >> 1U);
    X509_gmtime_adj(X509_getm_notBefore(made), -day);
    X509_gmtime_adj(X509_getm_notAfter(made), (days - 1) * day);
    X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>("Waywright classroom"), -1, -1, 0);
    X509_set_issuer_name(made, X509_get_subject_name(made));
    X509_set_pubkey(made, key.get());
    for (const auto& [kind, value] :
         {std::pair(NID_subject_alt_name, "DNS:localhost,IP:127.0.0.1"), {NID_ext_key_usage, "serverAuth"}})
        X509_add_ext(made, owned(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value), X509_EXTENSION_free).get(), -1);
    if (X509_sign(made, key.get(), EVP_sha256()) <= 0 || PEM_write_bio_X509(text.get(), made) != 1
        || PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) != 1)
        return {};
    QByteArray pem(qsizetype(BIO_ctrl_pending(text.get())), '\0');
    BIO_read(text.get(), pem.data(), int(pem.size()));
    return pem;
}

} // namespace

Result<QSslConfiguration> readCertificate(const QString& path, const QString& keyPath)
{
    constexpr qint64 mostBytes = 1 << 20;
    if (!QSslSocket::supportsSsl())
        return Problem{Tr::tr("This system has no TLS library."), Tr::tr("Install OpenSSL 3.")};
    const QString keyFile = keyPath.isEmpty() ? path : keyPath;
    const Result<QByteArray> chainText = readFile(path, mostBytes);
    const Result<QByteArray> keyText = chainText ? readFile(keyFile, mostBytes) : chainText;
    if (!keyText)
        return keyText.problem();
    QList<QSslCertificate> chain =
        QSslCertificate::fromData(*chainText) + QSslCertificate::fromData(*chainText, QSsl::Der);
    if (chain.isEmpty() && (path.endsWith(".pfx", Qt::CaseInsensitive) || path.endsWith(".p12", Qt::CaseInsensitive)))
        return Problem{Tr::tr("This is a PKCS #12 file, which needs a password."),
                       Tr::tr("Convert it: %1").arg("openssl pkcs12 -noenc -in FILE -out class.pem"),
                       {path}};
    if (chain.isEmpty())
        return Problem{Tr::tr("There is no certificate in this file."),
                       Tr::tr("Give one that has a line with BEGIN CERTIFICATE."),
                       {path}};
    const auto source = owned(BIO_new_mem_buf(keyText->constData(), int(keyText->size())), BIO_free);
    // Without this, OpenSSL would ask for a password on the terminal.
    const auto noPassword = [](char* /*buffer*/, int /*size*/, int /*writes*/, void* /*data*/) { return -1; };
    auto key = owned(PEM_read_bio_PrivateKey(source.get(), nullptr, noPassword, nullptr), EVP_PKEY_free);
    if (!key)
        return Problem{Tr::tr("There is no key in this file, or it has a password."),
                       Tr::tr("Give the certificate’s private key, as PEM and without a password."),
                       {keyFile}};
    const auto own = std::ranges::find_if(chain, [&key](const QSslCertificate& each) {
        return X509_check_private_key(static_cast<X509*>(each.handle()), key.get()) == 1;
    });
    if (own == chain.end())
        return Problem{Tr::tr("The key is that of another certificate."),
                       Tr::tr("Give the two that were made together."),
                       {keyFile}};
    if (own->expiryDate() < QDateTime::currentDateTime())
        return Problem{Tr::tr("The certificate has expired."), Tr::tr("Ask for a new one."), {path}};
    // Some authorities put their own certificates first.
    std::rotate(chain.begin(), own, own + 1);
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(QSslKey(key.release()));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setCaCertificates({});
    return tls;
}

Result<QSslConfiguration> ownCertificate(const QString& folder)
{
    const QString path = folder + "/certificate.pem";
    if (Result<QSslConfiguration> kept = readCertificate(path, {}); kept || !QSslSocket::supportsSsl())
        return kept;
    QDir().mkpath(folder);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(selfSigned()) < 0 || !file.commit())
        return cannotWrite(path, file.errorString());
    return readCertificate(path, {});
}

} // namespace ww::classroom
