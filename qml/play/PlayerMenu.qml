pragma ComponentBehavior: Bound

import QtQuick
import Waywright.Play

// Shows any page of the player's menus. The arrows go to the nearest item that way, or scroll where there is none.
Rectangle {
    id: root

    required property Menu menu
    readonly property var page: menu.page
    readonly property DeskColours colours: DeskColours {}
    readonly property int margin: 28
    readonly property real inner: Math.min(width - 2 * margin, page.cards.length > 0 ? 1180 : 760)
    readonly property real start: (width - inner) / 2
    property int marked: 0

    function items(): var {
        const all = [];
        for (const repeater of [rows, cards, keys, buttons]) {
            for (let i = 0; i < repeater.count; ++i)
                all.push(repeater.itemAt(i));
        }
        return all;
    }

    function scroll(pixels: real) {
        view.contentY = Math.max(0, Math.min(view.contentY + pixels, view.contentHeight - view.height));
    }

    // The buttons count as lying under all that scrolls.
    function boxOf(item: Item): rect {
        const isFixed = item.parent === footer;
        const at = item.mapToItem(isFixed ? footer : body, 0, 0);
        return Qt.rect(at.x, at.y + (isFixed ? body.height + 20 : 0), item.width, item.height);
    }

    function mark(item: var) {
        marked = item.number;
        if (item.parent === footer)
            return;
        const box = boxOf(item);
        scroll(Math.max(0, box.y + box.height - view.contentY - view.height) + Math.min(0, box.y - view.contentY));
    }

    function move(right: int, down: int) {
        const current = items().find(item => item.number === marked);
        if (!current)
            return;
        const from = boxOf(current);
        let best = null;
        let least = Infinity;
        for (const item of items()) {
            const to = boxOf(item);
            const across = Math.max(0, to.x - from.x - from.width, from.x - to.x - to.width);
            const along = Math.max(0, to.y - from.y - from.height, from.y - to.y - to.height);
            const isThatWay = down !== 0 ? along > 0 && (to.y - from.y) * down > 0 : along === 0 && (to.x - from.x) * right > 0;
            const cost = 10 * along + across + Math.abs(to.x - from.x) / 100;
            if (isThatWay && cost < least) {
                least = cost;
                best = item;
            }
        }
        if (best)
            mark(best);
        else
            scroll(down * 140);
    }

    function cycle(step: int) {
        const all = items();
        if (all.length > 0)
            mark(all[(all.findIndex(item => item.number === marked) + step + all.length) % all.length]);
    }

    color: colours.panel
    onPageChanged: {
        marked = page.first;
        view.contentY = 0;
    }

    Column {
        id: header

        x: root.start
        y: root.margin
        width: root.inner
        spacing: 6

        Text {
            objectName: "title"
            width: parent.width
            text: root.page.title
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
            maximumLineCount: 3
            color: root.page.tone === "passed" ? root.colours.go : root.page.tone === "failed" ? root.colours.danger : root.colours.text
            font.pixelSize: root.page.isWide ? 36 : 28
            font.weight: Font.DemiBold
        }

        Text {
            width: parent.width
            text: root.page.subtitle
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
            color: root.colours.quiet
            font.pixelSize: 16
        }
    }

    Flickable {
        id: view

        x: root.start
        y: header.y + header.height + 18
        width: root.inner
        height: Math.min(body.height, root.height - y - footer.height - 18 - root.margin)
        contentHeight: body.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Column {
            id: body

            width: view.width
            spacing: 8

            Rectangle {
                visible: root.page.isBusy
                width: parent.width
                height: 8
                radius: 4
                color: root.colours.well

                Rectangle {
                    objectName: "progress"
                    width: parent.width * Math.max(root.menu.progress, 0.04)
                    height: parent.height
                    radius: 4
                    color: root.colours.accent
                }
            }

            // It has the keyboard on every page, and passes on what is not typing.
            Rectangle {
                width: parent.width
                height: root.page.asksName ? 48 : 0.01
                opacity: root.page.asksName ? 1 : 0
                radius: 7
                color: root.colours.well
                border.color: root.colours.line

                TextInput {
                    id: name

                    objectName: "name"
                    anchors.fill: parent
                    anchors.margins: 12
                    focus: true
                    readOnly: !root.page.asksName
                    maximumLength: 60
                    clip: true
                    text: root.menu.entry
                    color: root.colours.text
                    font.pixelSize: 20
                    verticalAlignment: TextInput.AlignVCenter
                    Accessible.name: qsTr("Your name")
                    onTextEdited: root.menu.entry = text
                    Keys.onUpPressed: root.move(0, -1)
                    Keys.onDownPressed: root.move(0, 1)
                    Keys.onLeftPressed: root.move(-1, 0)
                    Keys.onRightPressed: root.move(1, 0)
                    Keys.onTabPressed: root.cycle(1)
                    Keys.onBacktabPressed: root.cycle(-1)
                    Keys.onReturnPressed: root.menu.choose(root.marked)
                    Keys.onEnterPressed: root.menu.choose(root.marked)
                    Keys.onEscapePressed: root.menu.back()
                }
            }

            Text {
                objectName: "text"
                visible: root.page.html !== ""
                width: parent.width - 12
                text: `<style>h2 { font-size: large; margin-top: 16px; margin-bottom: 4px } th, .quiet { color: ${root.colours.quiet}; font-weight: normal }
                       table { margin-bottom: 14px } ul { margin-top: 0; margin-left: -20px }</style>${root.page.html}`
                textFormat: Text.RichText
                wrapMode: Text.Wrap
                color: root.colours.text
                font.pixelSize: 15
            }

            Repeater {
                id: rows

                model: root.page.rows
                delegate: MenuItem {
                    width: body.width
                    menu: root.menu
                    marked: root.marked
                }
            }

            Flow {
                width: parent.width
                spacing: 14

                Repeater {
                    id: cards

                    model: root.page.cards
                    delegate: MenuItem {
                        width: Math.floor((body.width + 14) / Math.max(Math.round(body.width / 380), 2)) - 14
                        menu: root.menu
                        marked: root.marked
                        isCard: true
                    }
                }
            }

            Flow {
                width: parent.width
                spacing: 4

                Repeater {
                    id: keys

                    model: root.page.keys
                    delegate: MenuItem {
                        width: Math.floor((body.width + 4) / 10) - 4
                        menu: root.menu
                        marked: root.marked
                        isCentred: true
                    }
                }
            }
        }
    }

    Rectangle {
        visible: view.contentHeight > view.height + 1
        x: view.x + view.width + 8
        y: view.y + view.height * view.contentY / Math.max(view.contentHeight, 1)
        width: 5
        height: view.height * view.height / Math.max(view.contentHeight, 1)
        radius: 2
        color: root.colours.quiet
    }

    Flow {
        id: footer

        x: root.start
        y: view.y + view.height + 18
        width: root.inner
        spacing: 8

        Repeater {
            id: buttons

            model: root.page.buttons
            delegate: MenuItem {
                menu: root.menu
                marked: root.marked
                isCentred: true
            }
        }
    }
}
