// Peril Dice: a floater. Put this in a prim named "Peril Floater", and that prim in the table.
// It shows the text that its table sends, over its avatar or else at its place by the table.

float REACH = 40.0;       // an avatar further from the table than this is not followed

key table;
integer channel;
integer seat;
integer greeted;
key avatar;
vector offset;

begin(integer parameter)
{
    llSetTimerEvent(0.0);
    if (parameter == 0)
    {
        // Text with no table means that a restart lost this script's state. The table rezzes another.
        if (llList2String(llGetPrimitiveParams([PRIM_TEXT]), 0) != "") llDie();
        return;
    }
    seat = parameter - 1;
    table = llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_REZZER_KEY]), 0);
    channel = -1000 - (integer)("0x" + llGetSubString((string)table, 0, 6));
    llSetLinkPrimitiveParamsFast(LINK_THIS, [
        PRIM_PHANTOM, TRUE, PRIM_SIZE, <0.05, 0.05, 0.05>, PRIM_COLOR, ALL_SIDES, <1.0, 1.0, 1.0>, 0.0]);
    llListen(channel, "", table, "");
    llSetTimerEvent(0.3);
}

move()
{
    list home = llGetObjectDetails(table, [OBJECT_POS, OBJECT_ROT]);
    if (home == [])
    {
        llDie();
        return;
    }
    vector target = llList2Vector(home, 0) + offset * llList2Rot(home, 1);
    if (avatar)
    {
        vector size = llGetAgentSize(avatar);
        vector position = llList2Vector(llGetObjectDetails(avatar, [OBJECT_POS]), 0);
        if (size != ZERO_VECTOR && llVecDist(position, target) < REACH) target = position + <0.0, 0.0, size.z / 2.0 + 0.7>;
    }
    if (llVecDist(target, llGetPos()) > 0.05) llSetRegionPos(target);
}

default
{
    state_entry()
    {
        begin(llGetStartParameter());
    }

    on_rez(integer parameter)
    {
        begin(parameter);
    }

    timer()
    {
        if (!greeted) llRegionSayTo(table, channel, (string)seat + "|" + (string)llGetUsedMemory());
        move();
    }

    // seat|avatar|offset|colour|text, or the seat alone to go.
    listen(integer heardOn, string name, key speaker, string message)
    {
        list fields = llParseStringKeepNulls(message, ["|"], []);
        if (llList2Integer(fields, 0) != seat) return;
        if (llGetListLength(fields) == 1)
        {
            llDie();
            return;
        }
        if (!greeted) llRegionSayTo(table, channel, (string)seat + "|" + (string)llGetUsedMemory());
        greeted = TRUE;
        avatar = (key)llList2String(fields, 1);
        offset = (vector)llList2String(fields, 2);
        llSetText(llUnescapeURL(llList2String(fields, 4)), (vector)llList2String(fields, 3), 1.0);
    }
}
