#include "document/History.h"

#include <QUndoStack>

#include <utility>

namespace ww {

/// The one undo command. Documents share structure, so keeping both whole costs only what differs.
class History::Step final : public QUndoCommand
{
public:
    Step(History& history, const QString& title, Document before)
        : QUndoCommand(title)
        , m_history(history)
        , m_before(std::move(before))
        , m_after(history.document())
    {}

    void undo() override { m_history.show(m_before); }
    void redo() override { m_history.show(m_after); }

private:
    History& m_history;
    Document m_before;
    Document m_after;
};

Transaction::Transaction(History& history, QString title) : m_history(&history), m_title(std::move(title))
{
    history.commitOpen();
    history.m_open = this;
    m_before = history.document();
}

Transaction::~Transaction()
{
    cancel();
}

void Transaction::update(const std::function<void(Document&)>& change)
{
    if (!isOpen())
        return;
    Document next = m_before;
    change(next);
    History& history = *m_history;
    history.show(next);
    Q_EMIT history.stepsChanged();
}

void Transaction::commit()
{
    History* history = close();
    if (history
        && (!history->document().changesSince(m_before).isEmpty() || history->document().assets() != m_before.assets()))
        history->m_steps->push(new History::Step(*history, m_title, m_before));
}

void Transaction::cancel()
{
    if (History* history = close()) {
        history->show(m_before);
        Q_EMIT history->stepsChanged();
    }
}

History* Transaction::close()
{
    if (m_history)
        m_history->m_open = nullptr;
    return std::exchange(m_history, nullptr);
}

History::History(QObject* parent) : QObject(parent), m_steps(new QUndoStack(this))
{
    connect(m_steps, &QUndoStack::indexChanged, this, &History::stepsChanged);
    connect(m_steps, &QUndoStack::cleanChanged, this, &History::stepsChanged);
}

History::~History()
{
    blockSignals(true);
    if (m_open)
        m_open->cancel();
    m_steps->disconnect(this);
}

void History::reset(const Document& document)
{
    if (m_open)
        m_open->cancel();
    m_document = document;
    m_steps->clear();
    Q_EMIT wasReset();
}

void History::edit(const QString& title, const std::function<void(Document&)>& change)
{
    Transaction transaction(*this, title);
    transaction.update(change);
    transaction.commit();
}

void History::replace(const QString& title, const Document& document)
{
    commitOpen();
    const Document before = m_document;
    show(document);
    m_steps->push(new Step(*this, title, before));
    markUnsaved();
}

void History::markUnsaved()
{
    m_steps->resetClean();
}

void History::commitOpen()
{
    if (m_open)
        m_open->commit();
}

void History::undo()
{
    if (m_open)
        m_open->cancel();
    else
        m_steps->undo();
    Q_EMIT undone();
}

void History::redo()
{
    if (!m_open)
        m_steps->redo();
}

bool History::canUndo() const
{
    return m_open || m_steps->canUndo();
}

bool History::canRedo() const
{
    return m_steps->canRedo();
}

QString History::undoTitle() const
{
    return m_steps->undoText();
}

QString History::redoTitle() const
{
    return m_steps->redoText();
}

int History::depth() const
{
    return m_steps->index();
}

bool History::isModified() const
{
    return !m_steps->isClean();
}

void History::markSaved()
{
    m_steps->setClean();
}

void History::show(const Document& document)
{
    const ChangeSet changes = document.changesSince(m_document);
    const bool hasOtherAssets = std::exchange(m_document, document).assets() != document.assets();
    if (!changes.isEmpty() || hasOtherAssets)
        Q_EMIT changed(changes);
}

} // namespace ww
