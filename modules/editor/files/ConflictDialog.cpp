#include "editor/files/ConflictDialog.h"

#include "document/merge/Conflicts.h"
#include "editor/files/DialogParts.h"
#include "play/shell/Dialogs.h"
#include "world/review/Changes.h"
#include "world/review/Git.h"

#include <QButtonGroup>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QTimer>

namespace ww {
namespace {

/// A conflict in an instructor's words, as far as its versions can be read.
struct ConflictWords {
    QString subject;
    std::array<QString, 2> sides; ///< What each has done; without a base, how it differs from the other.
};

QString wordsFor(const Result<Document>& from, const Result<Document>& to, QString& subject)
{
    constexpr qsizetype mostTold = 6;
    const QList<Change> changes = from && to ? changesBetween(*from, *to) : QList<Change>();
    QStringList lines;
    for (const Change& change : changes.mid(0, mostTold))
        lines << change.text;
    if (changes.size() > mostTold)
        lines << QString(u'…');
    if (!changes.isEmpty() && changes.first().id == changes.last().id && subject.isEmpty())
        subject = changes.first().subject;
    return lines.join('\n');
}

QList<ConflictWords> conflictWords(const Schema& schema, const Conflicts& conflicts, const Progress& progress)
{
    const qsizetype count = std::min<qsizetype>(conflicts.all().size(), 100);
    const Result<Document> ours = readDocument(schema, conflicts.resolved({}));
    QList<ConflictWords> all;
    for (qsizetype i = 0; ours && i < count && !progress.isCancelled(); ++i) {
        const auto with = [&](Side side) {
            return readDocument(schema, conflicts.resolved(QList<Side>(i, Side::Ours) << side));
        };
        const Result<Document> theirs = with(Side::Theirs);
        const Result<Document> base = conflicts.all()[i].base ? with(Side::Base) : Problem();
        ConflictWords& words = all.emplace_back();
        words.sides = {wordsFor(base ? base : theirs, ours, words.subject),
                       wordsFor(base ? base : ours, theirs, words.subject)};
        progress.report(double(i + 1) / double(count));
    }
    return all;
}

QLabel* quotedLines(const QString& text, const QString& caption = QStringLiteral("%1"))
{
    constexpr int mostLines = 8;
    QLabel* label = wrappedText(caption.arg(text.section('\n', 0, mostLines - 1).trimmed().left(1500))
                                    + (text.count('\n') > mostLines ? "\n…" : ""),
                                "quiet");
    label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return label;
}

QButtonGroup* addConflict(QVBoxLayout& list, int number, const Conflicts::Conflict& conflict,
                          const ConflictWords& words, const ConflictOrigin& origin)
{
    auto* card = new QFrame;
    card->setObjectName("record");
    auto* grid = new QGridLayout(card);
    grid->setHorizontalSpacing(20);
    const QString place = Tr::tr("%1, line %2").arg(conflict.file, QString::number(conflict.line));
    grid->addWidget(
        wrappedText(words.subject.isEmpty() ? place : Tr::tr("%1 (%2)").arg(words.subject, place), "section"), 0, 0, 1,
        2);
    if (!conflict.lines(Side::Base).trimmed().isEmpty())
        grid->addWidget(quotedLines(*conflict.base, Tr::tr("It was: %1")), 1, 0, 1, 2);
    auto* group = new QButtonGroup(card);
    for (const int side : {0, 1}) {
        auto* button = new QRadioButton(QString(side == 0 ? origin.ours : origin.theirs).replace('&', "&&"));
        button->setObjectName(QString("%1.%2").arg(side == 0 ? "ours" : "theirs").arg(number));
        group->addButton(button, side);
        grid->addWidget(button, 2, side);
        grid->setColumnStretch(side, 1);
        const QString lines = conflict.lines(static_cast<Side>(side));
        const QString& told = words.sides.at(side);
        if (!told.isEmpty() || lines.trimmed().isEmpty())
            grid->addWidget(wrappedText(told.isEmpty() ? Tr::tr("It has none of these lines.") : told), 3, side);
        if (!lines.trimmed().isEmpty())
            grid->addWidget(quotedLines(lines), 4, side);
    }
    list.addWidget(card);
    return group;
}

void addConflictButtons(QDialog& dialog, const QList<QButtonGroup*>& groups, const ConflictOrigin& origin)
{
    QDialogButtonBox* buttons = addAcceptAndCancel(dialog, Tr::tr("Keep These"));
    auto* accept = buttons->findChild<QPushButton*>("accept");
    accept->setEnabled(false);
    for (QButtonGroup* group : groups)
        QObject::connect(group, &QButtonGroup::idToggled, accept,
                         [=] { accept->setEnabled(std::ranges::all_of(groups, &QButtonGroup::checkedButton)); });
    for (int side = 0; side < 2 && groups.size() > 1; ++side) {
        buttons->addButton(makeButton(Tr::tr("All: %1").arg(side == 0 ? origin.ours : origin.theirs).replace('&', "&&"),
                                      [groups, side] {
                                          for (const QButtonGroup* group : groups)
                                              group->button(side)->setChecked(true);
                                      }),
                           QDialogButtonBox::ResetRole);
    }
}

void nameByBranches(ConflictOrigin& origin, const QString& folder)
{
    const auto [ours, theirs] = mergingBranches(folder);
    origin.ours = ours.isEmpty() ? Tr::tr("Ours") : Tr::tr("Ours (%1)").arg(ours);
    origin.theirs = theirs.isEmpty() ? Tr::tr("Theirs") : Tr::tr("Theirs (%1)").arg(theirs);
}

} // namespace

std::optional<TextFiles> resolveConflicts(QWidget& parent, const Schema& schema, const TextFiles& files,
                                          const QString& folder, ConflictOrigin origin)
{
    const Result<Conflicts> conflicts = Conflicts::in(files);
    if (!conflicts || conflicts->all().isEmpty())
        return files;
    QList<ConflictWords> words;
    runWithProgress(&parent, Tr::tr("Reading the conflicts…"), [&](const Progress& progress) {
        if (origin.ours.isEmpty())
            nameByBranches(origin, folder);
        words = conflictWords(schema, *conflicts, progress);
    });

    QDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Choose Between Conflicting Changes"));
    auto* page = new QWidget;
    auto* list = new QVBoxLayout(page);
    list->setContentsMargins({});
    QList<QButtonGroup*> groups;
    for (const Conflicts::Conflict& conflict : conflicts->all())
        groups << addConflict(*list, static_cast<int>(groups.size()), conflict, words.value(groups.size()), origin);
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
    addConflictButtons(dialog, groups, origin);
    constexpr int width = 860;
    page->ensurePolished();
    dialog.resize(width, std::min(page->heightForWidth(width - 60) + 120, 660));

    QTimer look;
    look.callOnTimeout(&dialog, [&] {
        if (origin.isOutdated && origin.isOutdated())
            dialog.reject();
    });
    look.start(500);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    QList<Side> sides;
    for (const QButtonGroup* group : std::as_const(groups))
        sides << static_cast<Side>(group->checkedId());
    return conflicts->resolved(sides);
}

} // namespace ww
