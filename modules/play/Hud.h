#pragma once

#include "play/Drive.h"

class QLabel;

namespace ww {

class Banners;
class Notice;

/// What a student is told over the view: messages, the exercise's questions, and how the exercise stands. In an exam
/// that leaves out faults, objectives and the score.
class Hud final : public QObject
{
    Q_OBJECT

public:
    /// Messages go to `notice`, which lies on `viewport`.
    Hud(Drive& drive, QWidget& viewport, Notice& notice);
    ~Hud() override;

private:
    void tell(const Event& event);
    void showStanding();
    void showQuestion();
    void act(const Action& action, double value);

    Drive& m_drive;
    const Director* m_director;
    Notice& m_notice;
    std::unique_ptr<QLabel> m_standing;
    std::unique_ptr<Banners> m_banners;
    std::unique_ptr<Notice> m_asking;
    std::optional<Question> m_question;
    int m_marked = -1; ///< The answer that a pad has got to.
};

} // namespace ww
