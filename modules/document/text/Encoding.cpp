#include "document/text/Encoding.h"

#include "core/Tr.h"

#include <QStringConverter>

namespace ww {
namespace {

Encoding encodingOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\xef\xbb\xbf"))
        return Encoding::Utf8WithMark;
    if (bytes.startsWith("\xff\xfe"))
        return Encoding::Utf16Little;
    return bytes.startsWith("\xfe\xff") ? Encoding::Utf16Big : Encoding::Utf8;
}

QStringConverter::Encoding converterFor(Encoding encoding)
{
    if (encoding == Encoding::Utf16Little)
        return QStringConverter::Utf16LE;
    return encoding == Encoding::Utf16Big ? QStringConverter::Utf16BE : QStringConverter::Utf8;
}

} // namespace

Result<DecodedFile> decodeSource(const QString& name, const QByteArray& bytes)
{
    DecodedFile file{.encoding = encodingOf(bytes)};
    QStringDecoder decoder(converterFor(file.encoding), QStringConverter::Flag::Stateless);
    file.text = decoder.decode(bytes);
    if (decoder.hasError() || file.text.contains(QChar::Null)) {
        const QString before =
            file.text.left(file.text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null));
        return Problem{Tr::tr("This is not UTF-8 text."),
                       Tr::tr("Save the file again with the encoding UTF-8."),
                       {name, static_cast<int>(before.count('\n')) + 1,
                        static_cast<int>(before.size() - before.lastIndexOf('\n'))}};
    }
    if (file.text.contains('\r')) {
        file.usesCrLf = 2 * file.text.count("\r\n") > file.text.count('\n');
        file.text.replace("\r\n", "\n").replace('\r', '\n');
    }
    if (!file.text.isEmpty() && !file.text.endsWith('\n'))
        file.text += '\n';
    return file;
}

QByteArray encodeSource(QString text, Encoding encoding, bool usesCrLf)
{
    if (usesCrLf)
        text.replace('\n', "\r\n");
    QStringEncoder encoder(converterFor(encoding), encoding == Encoding::Utf8 ? QStringConverter::Flag::Default
                                                                              : QStringConverter::Flag::WriteBom);
    return encoder.encode(text);
}

} // namespace ww
