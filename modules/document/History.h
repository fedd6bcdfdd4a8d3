#pragma once

#include "document/Document.h"

#include <QObject>

class QUndoStack;

namespace ww {

class History;

/// An edit in progress, such as a drag. Every view shows it at once, but it becomes an undo step only on commit().
/// Destroying it cancels it. After it has ended, for whatever reason, its calls do nothing.
class Transaction
{
public:
    Transaction(History& history, QString title);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// The document as it was when the transaction began.
    [[nodiscard]] const Document& before() const { return m_before; }
    [[nodiscard]] bool isOpen() const { return m_history != nullptr; }

    /// Applies `change` to before(), replacing any earlier update.
    void update(const std::function<void(Document&)>& change);
    /// Makes one undo step, or none if nothing changed.
    void commit();
    void cancel();

private:
    History* close();

    History* m_history;
    QString m_title;
    Document m_before;
};

/// The document that is being edited, and its undo steps. At most one transaction is open: beginning another
/// commits it, and undo() cancels it.
class History final : public QObject
{
    Q_OBJECT

public:
    explicit History(QObject* parent = nullptr);
    ~History() override;

    [[nodiscard]] const Document& document() const { return m_document; }
    /// Starts again from another document, with no undo steps.
    void reset(const Document& document);
    /// A whole transaction in one call. `title` completes "Undo …".
    void edit(const QString& title, const std::function<void(Document&)>& change);
    /// One undo step to a document that was read anew. It is a step even if only its comments differ, and afterwards no
    /// earlier step counts as saved.
    void replace(const QString& title, const Document& document);
    [[nodiscard]] bool hasOpenTransaction() const { return m_open != nullptr; }
    /// Ends the open transaction, if any, keeping its work.
    void commitOpen();

    void undo();
    void redo();
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    [[nodiscard]] QString undoTitle() const;
    [[nodiscard]] QString redoTitle() const;
    /// How many steps can be undone.
    [[nodiscard]] int depth() const;

    [[nodiscard]] bool isModified() const;
    void markSaved();
    void markUnsaved();

Q_SIGNALS:
    void changed(const ww::ChangeSet& changes);
    void wasReset();
    void undone();
    /// What can be undone or redone, or isModified(), may have changed.
    void stepsChanged();

private:
    friend class Transaction;
    class Step;

    void show(const Document& document);

    Document m_document;
    QUndoStack* m_steps;
    Transaction* m_open = nullptr;
};

} // namespace ww
