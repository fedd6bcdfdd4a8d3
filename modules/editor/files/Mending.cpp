#include "editor/files/Mending.h"

#include "document/text/Encoding.h"
#include "editor/files/DialogParts.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace ww {
namespace {

bool correctByHand(QWidget& parent, const Problem& problem, QByteArray& bytes)
{
    // What is not UTF-8 has most likely been saved by an old editor on Windows.
    const Result<DecodedFile> decoded = decodeSource(problem.place.file, bytes);
    const DecodedFile source =
        decoded ? *decoded : *decodeSource({}, QString::fromLatin1(bytes).remove(QChar::Null).toUtf8());
    QDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Repair %1").arg(problem.place.file));
    auto* text = new QPlainTextEdit(source.text);
    text->setAccessibleName(problem.place.file);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QTextCursor cursor(text->document()->findBlockByNumber(problem.place.line - 1));
    cursor.movePosition(QTextCursor::EndOfBlock);
    QTextEdit::ExtraSelection marked{cursor};
    marked.format.setBackground(QColor(240, 86, 74, 70));
    marked.format.setProperty(QTextFormat::FullWidthSelection, true);
    text->setExtraSelections({marked});
    text->setTextCursor(cursor);
    text->setCenterOnScroll(true);

    auto* layout = new QVBoxLayout(&dialog);
    QLabel* cause =
        wrappedText(Tr::tr("Line %1: %2").arg(QString::number(problem.place.line), problem.message()), "error");
    cause->setObjectName("cause");
    layout->addWidget(cause);
    layout->addWidget(wrappedText(
        decoded ? Tr::tr("You can correct it here. The file is not changed until you save.")
                : Tr::tr("Here it is read as Western European text. If that looks right, go on; it is saved as UTF-8."),
        "quiet"));
    layout->addWidget(text, 1);
    addAcceptAndCancel(dialog, Tr::tr("Try Again"));
    dialog.resize(820, 540);
    text->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // Plain text would turn every non-breaking space into an ordinary one.
    bytes = encodeSource(text->document()->toRawText().replace(QChar::ParagraphSeparator, '\n'), source.encoding,
                         source.usesCrLf);
    return true;
}

} // namespace

bool isMendable(const Problem& problem)
{
    return problem.place.line > 0 && !problem.isTooNew;
}

std::optional<TextFiles> mendTexts(QWidget& parent, const Schema& schema, const TextFiles& broken,
                                   const QString& folder, const ConflictOrigin& origin)
{
    std::optional<TextFiles> files = broken;
    while ((files = resolveConflicts(parent, schema, *files, folder, origin))) {
        const Result<Document> document = readDocument(schema, *files);
        if (document || !isMendable(document.problem()))
            break;
        if (!correctByHand(parent, document.problem(), (*files)[document.problem().place.file]))
            return std::nullopt;
    }
    return files;
}

} // namespace ww
