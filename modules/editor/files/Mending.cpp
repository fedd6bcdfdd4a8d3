#include "editor/files/Mending.h"

#include "document/merge/Conflicts.h"
#include "document/text/Encoding.h"
#include "play/shell/Dialogs.h"
#include "world/review/Changes.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QTextBlock>

namespace ww {
namespace {

QLabel* wrappedText(const QString& text, const char* tone = "")
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("tone", tone);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QDialogButtonBox* addOpenButtons(QDialog& dialog, const QString& label)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(label, QDialogButtonBox::AcceptRole)->setObjectName("accept");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    return buttons;
}

/// For each conflict: what taking theirs in place of ours comes to. Empty where that cannot be read.
QStringList conflictWords(const Schema& schema, const Conflicts& conflicts, const Progress& progress)
{
    constexpr qsizetype mostExplained = 100;
    const Result<Document> ours = readDocument(schema, conflicts.resolved({}));
    QStringList words;
    for (qsizetype i = 0; ours && i < std::min(conflicts.all().size(), mostExplained) && !progress.isCancelled(); ++i) {
        const Result<Document> theirs =
            readDocument(schema, conflicts.resolved(QList<Side>(i, Side::Ours) << Side::Theirs));
        QStringList lines;
        for (const Change& change : theirs ? changesBetween(*ours, *theirs).mid(0, 6) : QList<Change>())
            lines << change.text;
        words << lines.join('\n');
        progress.report(double(i + 1) / double(conflicts.all().size()));
    }
    return words;
}

QButtonGroup* addConflict(QVBoxLayout& list, int number, const Conflicts::Conflict& conflict, const QString& words,
                          const SideNames& names)
{
    constexpr int mostLines = 14;
    auto* card = new QFrame;
    card->setObjectName("record");
    auto* grid = new QGridLayout(card);
    grid->addWidget(wrappedText(Tr::tr("%1, line %2").arg(conflict.file, QString::number(conflict.line)), "section"), 0,
                    0, 1, 2);
    if (!words.isEmpty())
        grid->addWidget(wrappedText(Tr::tr("From “%1” to “%2”: %3").arg(names.ours, names.theirs, words)), 1, 0, 1, 2);
    auto* group = new QButtonGroup(card);
    for (const auto& [side, name, text] :
         {std::tuple(0, names.ours, conflict.ours), {1, names.theirs, conflict.theirs}}) {
        auto* button = new QRadioButton(name);
        button->setObjectName(QString("%1.%2").arg(side == 0 ? "ours" : "theirs").arg(number));
        group->addButton(button, side);
        QLabel* lines = wrappedText(text.trimmed().isEmpty() ? Tr::tr("(removed, or at its default)")
                                                             : text.section('\n', 0, mostLines - 1).trimmed().left(1500)
                                                                   + (text.count('\n') > mostLines ? "\n…" : ""),
                                    "quiet");
        lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        lines->setWordWrap(true);
        grid->addWidget(button, 2, side);
        grid->addWidget(lines, 3, side);
        grid->setColumnStretch(side, 1);
    }
    list.addWidget(card);
    return group;
}

bool correctByHand(QWidget& parent, const Problem& problem, QByteArray& bytes)
{
    // What is not UTF-8 has most likely been saved by an old editor on Windows.
    const Result<SourceFile> decoded = decodeSource(problem.place.file, bytes);
    const SourceFile source =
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
    addOpenButtons(dialog, Tr::tr("Try Again"));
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

std::optional<TextFiles> resolveConflicts(QWidget& parent, const Schema& schema, const TextFiles& files,
                                          const SideNames& names)
{
    const Result<Conflicts> conflicts = Conflicts::in(files);
    if (!conflicts || conflicts->all().isEmpty())
        return files;
    QStringList words;
    runWithProgress(&parent, Tr::tr("Reading the conflicts…"),
                    [&](const Progress& progress) { words = conflictWords(schema, *conflicts, progress); });

    QDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Choose Between Conflicting Changes"));
    auto* page = new QWidget;
    auto* list = new QVBoxLayout(page);
    list->setContentsMargins({});
    QList<QButtonGroup*> groups;
    for (const Conflicts::Conflict& conflict : conflicts->all())
        groups << addConflict(*list, static_cast<int>(groups.size()), conflict, words.value(groups.size()), names);
    list->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(wrappedText(Tr::tr(
        "Both sides have changed %n thing(s). Choose which to keep; all else has been merged. No file is changed until you save.",
        nullptr, static_cast<int>(groups.size()))));
    layout->addWidget(scroll, 1);
    QDialogButtonBox* buttons = addOpenButtons(dialog, Tr::tr("Keep These"));
    auto* accept = buttons->findChild<QPushButton*>("accept");
    accept->setEnabled(false);
    for (QButtonGroup* group : std::as_const(groups))
        QObject::connect(group, &QButtonGroup::idToggled, accept,
                         [&] { accept->setEnabled(std::ranges::all_of(groups, &QButtonGroup::checkedButton)); });
    for (const int side : {0, 1}) {
        buttons->addButton(makeButton(Tr::tr("All: %1").arg(side == 0 ? names.ours : names.theirs),
                                      [&groups, side] {
                                          for (const QButtonGroup* group : std::as_const(groups))
                                              group->button(side)->setChecked(true);
                                      }),
                           QDialogButtonBox::ResetRole);
    }
    dialog.resize(860, std::min(200 + 150 * static_cast<int>(std::min<qsizetype>(groups.size(), 4)), 620));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    QList<Side> sides;
    for (const QButtonGroup* group : std::as_const(groups))
        sides << static_cast<Side>(group->checkedId());
    return conflicts->resolved(sides);
}

bool isMendable(const Problem& problem)
{
    return problem.place.line > 0 && !problem.isTooNew;
}

std::optional<TextFiles> mendTexts(QWidget& parent, const Schema& schema, const TextFiles& broken)
{
    std::optional<TextFiles> files = broken;
    while ((files = resolveConflicts(parent, schema, *files, {Tr::tr("Ours"), Tr::tr("Theirs")}))) {
        const Result<Document> document = readDocument(schema, *files);
        if (document || !isMendable(document.problem()))
            break;
        if (!correctByHand(parent, document.problem(), (*files)[document.problem().place.file]))
            return std::nullopt;
    }
    return files;
}

} // namespace ww
