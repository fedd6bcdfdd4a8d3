#include "play/player/Menu.h"

#include <QVariantMap>

namespace ww {

void Menu::show(Page page)
{
    m_page = std::move(page);
    ++m_turns;
    Q_EMIT turned();
}

QVariantMap Menu::pageMap() const
{
    std::array<QVariantList, 4> byShape;
    for (int number = 0; const Page::Item& item : m_page.items)
        byShape.at(static_cast<std::size_t>(item.shape)) << QVariantMap{
            {"number", number++}, {"label", item.label}, {"detail", item.detail}, {"picture", item.picture}};
    return {{"title", m_page.title},   {"subtitle", m_page.subtitle}, {"html", m_page.html},
            {"isWide", m_page.isWide}, {"asksName", m_page.asksName}, {"isBusy", m_page.isBusy},
            {"tone", m_page.tone},     {"first", m_page.first},       {"buttons", byShape[0]},
            {"rows", byShape[1]},      {"cards", byShape[2]},         {"keys", byShape[3]}};
}

void Menu::choose(int number)
{
    later(m_page.items.value(number).run);
}

void Menu::back()
{
    later(m_page.back);
}

void Menu::later(const std::function<void()>& run)
{
    QMetaObject::invokeMethod(
        this,
        [this, run, turns = m_turns] {
            if (run && turns == m_turns)
                run();
        },
        Qt::QueuedConnection);
}

} // namespace ww
