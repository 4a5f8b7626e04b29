// Peril Dice: a floater. Put this in a prim named "Peril Floater", and that prim in the table.
// It shows the text that its table sends, at its place by the table or over its avatar.
// The table also rezzes it as a blank, to link as one of its parts.

integer BLANK = -1;       // the start parameter of a blank
float REACH = 40.0;       // an avatar further from the table than this is not followed

key table;
integer channel;
integer seat;
integer hellos;
integer greeted;
integer warned;
key avatar;
vector offset;

// llDie in a linked prim would delete the whole table, so there only the script goes.
leave()
{
    llSetTimerEvent(0.0);
    if (llGetLinkNumber() > 1) llRemoveInventory(llGetScriptName());
    else llDie();
}

// At most twice, so that ten floaters cannot fill the table's queue of 64 events.
sayHello()
{
    if (++hellos > 2) leave();
    else if (seat < 0) llRegionSayTo(table, channel, "blank");
    else llRegionSayTo(table, channel, (string)seat + "|" + (string)llGetUsedMemory());
}

begin(integer parameter)
{
    if (parameter == 0)
    {
        llSetTimerEvent(0.0);
        // Text with no table means that a restart lost this script's state. The table rezzes another.
        if (llList2String(llGetPrimitiveParams([PRIM_TEXT]), 0) != "") leave();
        return;
    }
    // OpenSimulator gives a rezzed object both state_entry and on_rez.
    key rezzer = llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_REZZER_KEY]), 0);
    if (rezzer == table) return;
    table = rezzer;
    seat = parameter - 1;
    channel = -1000 - (integer)("0x" + llGetSubString((string)table, 0, 6));
    llSetScale(<0.05, 0.05, 0.05>);
    if (parameter != BLANK)
    {
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_PHANTOM, TRUE, PRIM_COLOR, ALL_SIDES, <1.0, 1.0, 1.0>, 0.0]);
        llListen(channel, "", table, "");
    }
    llSetTimerEvent(7.0);
    sayHello();
}

integer isOnParcelOf(vector home, vector place)
{
    if (place.x < 0.0 || place.y < 0.0) return FALSE;
    // OpenSimulator's regions can be larger, and it gives no parcel beyond their edge.
    if ((place.x >= 256.0 || place.y >= 256.0) && llSubStringIndex(llGetEnv("sim_channel"), "Second Life") == 0)
    {
        return FALSE;
    }
    return (string)llGetParcelDetails(place, [PARCEL_DETAILS_ID]) == (string)llGetParcelDetails(home, [PARCEL_DETAILS_ID]);
}

// A neighbour's parcel may stop this script or return the prim, so it never goes there.
move()
{
    list details = llGetObjectDetails(table, [OBJECT_POS, OBJECT_ROT]);
    if (details == [])
    {
        leave();
        return;
    }
    vector home = llList2Vector(details, 0);
    vector target = home + offset * llList2Rot(details, 1);
    if (!isOnParcelOf(home, target))
    {
        target = home + <0.0, 0.0, 1.5 + 0.5 * seat>;
        if (!warned) llRegionSayTo(table, channel, "parcel");
        warned = TRUE;
    }
    if (avatar)
    {
        vector size = llGetAgentSize(avatar);
        vector position = llList2Vector(llGetObjectDetails(avatar, [OBJECT_POS]), 0);
        if (size != ZERO_VECTOR && llVecDist(position, home) < REACH && isOnParcelOf(home, position))
        {
            target = position + <0.0, 0.0, size.z / 2.0 + 0.7>;
        }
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

    changed(integer change)
    {
        if ((change & CHANGED_LINK) && llGetLinkNumber() > 1) leave();
    }

    timer()
    {
        if (llGetLinkNumber() > 1) leave();
        else if (greeted) move();
        else sayHello();
    }

    // seat|avatar|offset|colour|text, or the seat alone to go.
    listen(integer heardOn, string name, key speaker, string message)
    {
        list fields = llParseStringKeepNulls(message, ["|"], []);
        if (llList2Integer(fields, 0) != seat) return;
        if (llGetListLength(fields) == 1)
        {
            leave();
            return;
        }
        greeted = TRUE;
        avatar = (key)llList2String(fields, 1);
        offset = (vector)llList2String(fields, 2);
        llSetText(llUnescapeURL(llList2String(fields, 4)), (vector)llList2String(fields, 3), 1.0);
        move();
        // A floater with no avatar to follow only has to notice that its table has moved or gone.
        if (avatar) llSetTimerEvent(0.3);
        else llSetTimerEvent(2.0);
    }
}
