import Marblewise

// Its text becomes the tooltip and the accessible name.
PushButton {
    flat: true
    labelled: false
}
