#include "play/Hud.h"

#include "play/Banners.h"
#include "play/Notice.h"

#include <QLabel>

namespace ww {

Hud::Hud(Drive& drive, QWidget& viewport, Notice& notice)
    : m_drive(drive)
    , m_director(drive.simulation().system<Director>())
    , m_notice(notice)
    , m_standing(std::make_unique<QLabel>(&viewport))
    , m_banners(std::make_unique<Banners>(viewport))
    , m_asking(std::make_unique<Notice>(&viewport, Qt::AlignBottom))
{
    constexpr double mirrorShare = 0.13;
    notice.setHeadroom(drive.rearView().mirrors.empty() ? 0.0 : mirrorShare);
    m_standing->setObjectName("standing");
    m_standing->setTextFormat(Qt::PlainText);
    m_standing->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_standing->move(10, 14);
    m_standing->stackUnder(&notice);
    m_asking->setAccessibleName(tr("Question"));
    connect(&drive, &Drive::happened, this, &Hud::tell);
    connect(&drive, &Drive::advanced, this, [this] { m_banners->setTexts(m_drive.run().viewpoint(0.0).banners); });
    if (drive.replay() && !drive.replay()->isFaithful())
        m_director = nullptr;
    if (!m_director)
        return;
    connect(&drive, &Drive::advanced, this, &Hud::showStanding);
    connect(&drive, &Drive::advanced, this, &Hud::showQuestion);
    connect(&drive.router(), &InputRouter::acted, this, &Hud::act);

    showStanding();
}

Hud::~Hud()
{
    m_notice.setHeadroom(0.0);
}

void Hud::tell(const Event& event)
{
    const bool isAid = event.kind == Event::Kind::Objective || !event.rule.isEmpty();
    if (event.kind == Event::Kind::Halt)
        m_notice.offer(tr("The run is paused, and cannot go on"), event.text, {}, Notice::Tone::Error);
    else if (event.kind <= Event::Kind::Objective && !(isAid && m_drive.isExam()))
        m_notice.say({}, event.text, event.rule.isEmpty() ? Notice::Tone::Plain : Notice::Tone::Error);
}

void Hud::showStanding()
{
    constexpr int widest = 200;
    const Verdict verdict = m_director->verdict();
    QStringList lines{m_drive.isExam() ? tr("Exam") : tr("Score %1").arg(displayText(verdict.score, Unit::None, 1))};
    for (const Plan::Marking& marking : m_director->plan().markings) {
        if (marking.rule.key == rule::timeLimit)
            lines[0] +=
                "  ·  "
                + tr("%1 left").arg(clockText(std::max(marking.rule.limit - toSeconds(m_drive.run().tick()), 0.0)));
    }
    for (const Verdict::Objective& objective : m_drive.isExam() ? QList<Verdict::Objective>() : verdict.objectives)
        lines << (objective.isMet ? "✓  " : "○  ")
                     + m_standing->fontMetrics().elidedText(objective.title, Qt::ElideRight, widest);
    if (const QString text = lines.join('\n'); text != m_standing->text()) {
        m_standing->setText(text);
        m_standing->adjustSize();
        m_standing->show();
    }
}

void Hud::showQuestion()
{
    const std::optional<Question> question = m_director->question();
    if (std::exchange(m_question, question) == question)
        return;
    m_marked = -1;
    if (!question) {
        m_asking->hide();
        return;
    }
    const QVariantMap hints = m_drive.property("hints").toMap();
    const QString next = hints["question.next"].toString();
    QStringList buttons;
    for (const QString& each : question->answers)
        buttons << QString("%1   %2").arg(QString::number(buttons.size() + 1), each);
    m_asking->offer(question->text,
                    next.size() <= 1
                        ? tr("Click an answer, or press its number.")
                        : tr("Mark an answer with %1, and give it with %2.").arg(next, hints["menu.accept"].toString()),
                    buttons, Notice::Tone::Plain, [this](int button) { m_drive.answer(button + 1); });
}

void Hud::act(const Action& action, double value)
{
    if (!m_question || value == 0.0)
        return;
    if (action.name == "question.next")
        m_asking->mark(m_marked = (m_marked + 1) % static_cast<int>(m_question->answers.size()));
    else if (action.name.startsWith("question.answer"))
        m_drive.answer(action.name.back().digitValue());
    else if (action.name == "menu.accept")
        m_drive.answer(m_marked + 1);
}

} // namespace ww
