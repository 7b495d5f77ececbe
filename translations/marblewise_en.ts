<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>The row already holds a group: %n ball(s) vanish before move 1.</source>
        <translation>
            <numerusform>The row already holds a group: %n ball vanish before move 1.</numerusform>
            <numerusform>The row already holds a group: %n balls vanish before move 1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZumaLayout</name>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n ball</numerusform>
            <numerusform>%n balls</numerusform>
        </translation>
    </message>
</context>
</TS>
