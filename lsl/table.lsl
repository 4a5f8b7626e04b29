// Peril Dice: the table. Put this in the root prim. It is playable alone; layout.lsl and rezzer.lsl add the rest.
// It is only a terminal: it reports touches and answers, and does what the server's reply says.

string SERVER = "{{SERVER}}";

// Link messages, numbered alike in each script.
integer REPLY = 7001;
integer INPUT = 7002;
integer REDRAW = 7003;
integer DIALOG = 7004;

float WATCHDOG = 20.0;    // a reply can be lost silently
integer MOST_INPUTS = 16;
integer MOST_DIALOGS = 16;

// What can grow large is in linkset data, to spare this script's memory. Names that start with "run:" last until it restarts.
string server;
string token;
key owner;
string run;               // new whenever this script starts
integer number;           // of the reply that is awaited
integer firstInput;       // inputs are kept until a reply says that they were taken
integer nextInput;
integer redraws;          // how many were asked for, and how many of those the awaited reply covers
integer redrawsSent;

key request;              // the call that is awaited
float credit;             // requests that may be made now
list errors;              // when each of the last minute's failures came
integer troubled;         // the hover text says that the server is out of reach
string told;

list dialogs;             // short key, listen handle
integer dialogsOpenAt;    // when rezzer.lsl will have opened all that it was given

key configQuery;
integer configLine;
string configServer;

string randomId()
{
    return llGetSubString(llMD5String((string)llGenerateKey() + (string)llFrand(1.0), 0), 0, 11);
}

list fieldsOf(string line)
{
    return llParseStringKeepNulls(line, ["|"], []);
}

// Enough to tell a table's avatars apart, in a quarter of the memory.
string shortKey(string avatar)
{
    return llGetSubString(avatar, 0, 7);
}

string namesOf(key avatar)
{
    return llEscapeURL(llGetDisplayName(avatar)) + "|" + llEscapeURL(llGetUsername(avatar));
}

// A record for the call. The language is blank if their viewer keeps it private.
string languageOf(key avatar)
{
    return "\nlanguage|" + shortKey(avatar) + "|" + llEscapeURL(llGetSubString(llGetAgentLanguage(avatar), 0, 7));
}

// Never the same twice running. llOwnerSay would reach nobody once the table is deeded.
tellOwner(string text)
{
    if (text != told) llRegionSayTo(owner, 0, text);
    told = text;
}

// The other scripts note their names, which are whatever the owner called them.
integer isRunning(string script)
{
    string name = llLinksetDataRead(script);
    if (llGetInventoryType(name) != INVENTORY_SCRIPT) return FALSE;
    return llGetScriptState(name);
}

string firstName(string pattern)
{
    return (string)llLinksetDataFindKeys(pattern, 0, 1);
}

deleteAll(string pattern)
{
    while (firstName(pattern) != "") llLinksetDataDelete(firstName(pattern));
}

// A deeded table still counts as belonging to whoever deeded it.
key currentOwner()
{
    list details = llGetObjectDetails(llGetKey(), [OBJECT_GROUP, OBJECT_LAST_OWNER_ID]);
    if (llList2Key(details, 0) == llGetOwner())
    {
        if (llLinksetDataRead("owner") != "") return (key)llLinksetDataRead("owner");
        // The first release noted no owner, and got a deeded table's token in the group's name.
        if (firstName("^token") == "" && llList2Key(details, 1) != NULL_KEY) return llList2Key(details, 1);
    }
    return llGetOwner();
}

// One token for each address, so that trying another server does not lose this one's table.
useServer(string address)
{
    if (address == server) return;
    // An address with no token may be the same server, moved.
    string found = llLinksetDataRead("token:" + llMD5String(address, 0));
    if (found == "") found = llLinksetDataRead("token");
    if (found == "") found = llLinksetDataRead(firstName("^token"));
    // The cursor means nothing at another table.
    if (server != "" && found != token) llResetScript();
    server = address;
    token = found;
    request = NULL_KEY;
}

// Starts a wait that no input can cut short, and gives the reason over the table.
keepQuiet(integer seconds, string why)
{
    troubled = TRUE;
    llLinksetDataWrite("run:quiet", (string)(llGetUnixTime() + seconds));
    llSetText("Peril Dice " + why + ".\nIt keeps trying by itself.", <1.0, 0.5, 0.3>, 1.0);
    llSetTimerEvent(seconds);
}

// Five errors in a minute get a script throttled. The pauses that follow any four add up to more than that.
backOff()
{
    request = NULL_KEY;
    errors += [llGetUnixTime()];
    while (llGetListLength(errors) > 4 || llList2Integer(errors, 0) < llGetUnixTime() - 60)
    {
        errors = llDeleteSubList(errors, 0, 0);
    }
    if (llGetListLength(errors) > 2)
    {
        tellOwner("The table gets no answer from " + server + " (server= in config changes that address).");
    }
    keepQuiet(llList2Integer([5, 10, 20, 30], llGetListLength(errors) - 1), "cannot reach its server");
}

// An input is kept as its line of the call, less the names.
string inputName(integer index)
{
    return "run:input" + (string)index;
}

string callBody()
{
    string body = llDumpList2String(["call", 2, number, run, token, llGetKey(), llLinksetDataRead("run:cursor"), redraws > 0], "|")
        + "\nowner|" + (string)owner + "|" + namesOf(owner) + languageOf(owner) + "\ngrid|" + llEscapeURL(llGetEnv("sim_channel"))
        + "\ndialogs|" + (string)(dialogsOpenAt - llGetUnixTime()) + "\nconfig" + llLinksetDataRead("config") + "\nhere";
    list fields = fieldsOf(llLinksetDataRead("run:watch"));
    integer index;
    for (index = 1; index < llGetListLength(fields); ++index)
    {
        if (llGetAgentSize(llList2Key(fields, index)) != ZERO_VECTOR) body += "|" + shortKey(llList2String(fields, index));
    }
    body += "\nmemory|" + (string)llGetUsedMemory() + "|";
    if (isRunning("layout")) body += llLinksetDataRead("records");
    // Escaped names can be long, so inputs that do not fit wait for the next call.
    for (index = firstInput; index < nextInput && (index == firstInput || llStringLength(body) < 2900); ++index)
    {
        fields = fieldsOf(llLinksetDataRead(inputName(index)));
        if (llList2String(fields, 0) != "picture") fields = llListInsertList(fields, [namesOf(llList2Key(fields, 2))], 3);
        body += "\n" + llDumpList2String(fields, "|") + languageOf(llList2Key(fields, 2));
    }
    return body;
}

// Calls as soon as it may: three requests at once, then one a second, is within every grid's limit.
callServer()
{
    if (request != NULL_KEY || server == "") return;
    if (currentOwner() != owner) llResetScript();
    credit += llGetAndResetTime();
    if (credit > 3.0) credit = 3.0;
    float wait = (integer)llLinksetDataRead("run:quiet") - llGetUnixTime();
    if (wait < 1.0 - credit) wait = 1.0 - credit;
    if (wait > 0.0)
    {
        llSetTimerEvent(wait + 0.02);
        return;
    }
    credit -= 1.0;
    redrawsSent = redraws;
    request = llHTTPRequest(server + "api/inworld", [
        HTTP_METHOD, "POST", HTTP_MIMETYPE, "text/plain;charset=utf-8",
        HTTP_BODY_MAXLENGTH, 4096, HTTP_VERBOSE_THROTTLE, FALSE], callBody());
    if (request) llSetTimerEvent(WATCHDOG);
    // OpenSimulator gives "" for an address that it forbids.
    else if ((string)request == "") backOff();
    else
    {
        // Second Life's throttle lasts until the requests have stopped for about 40 s.
        integer seconds = 2;
        if (llSubStringIndex(llGetEnv("sim_channel"), "Second Life") == 0) seconds = 45;
        tellOwner("The region is throttling the table's requests, so it pauses for " + (string)seconds + " s.");
        keepQuiet(seconds, "is throttled by the region");
    }
}

report(string kind, key avatar, string details)
{
    string input = "|" + (string)avatar + "|" + details;
    integer full = nextInput - firstInput >= MOST_INPUTS;
    if ((troubled || full) && kind != "picture")
    {
        llRegionSayTo(avatar, 0, "Peril Dice is waiting for its server. Please give it a moment.");
    }
    if (full) return;
    // A touch that is already waiting is not added again. Characters 5 to 17 are its id.
    integer index;
    for (index = firstInput; index < nextInput; ++index)
    {
        if (kind == "touch" && llDeleteSubString(llLinksetDataRead(inputName(index)), 5, 17) == kind + input) return;
    }
    llLinksetDataWrite(inputName(nextInput++), kind + "|" + randomId() + input);
    callServer();
}

closeDialog(integer index)
{
    if (index < 0) return;
    llListenRemove(llList2Integer(dialogs, index + 1));
    llLinksetDataDelete("run:" + llList2String(dialogs, index));
    dialogs = llDeleteSubList(dialogs, index, index + 1);
}

// Each dialog has its own channel and hears only its own avatar, so an older one does nothing.
openDialog(key avatar, string ticket, list texts)
{
    closeDialog(llListFindList(dialogs, [shortKey(avatar)]));
    if (llGetListLength(dialogs) >= MOST_DIALOGS * 2) closeDialog(0);
    integer channel = -1000 - (integer)("0x" + llGetSubString(randomId(), 0, 6));
    dialogs += [shortKey(avatar), llListen(channel, "", avatar, "")];
    llLinksetDataWrite("run:" + shortKey(avatar), ticket);
    // llDialog sleeps for a second, so another script calls it if there is one.
    if (isRunning("rezzer"))
    {
        if (dialogsOpenAt < llGetUnixTime()) dialogsOpenAt = llGetUnixTime();
        ++dialogsOpenAt;
        llMessageLinked(LINK_THIS, DIALOG, llDumpList2String([channel] + texts, "|"), avatar);
        return;
    }
    list buttons;
    integer index;
    for (index = 1; index < llGetListLength(texts); ++index) buttons += [llUnescapeURL(llList2String(texts, index))];
    llDialog(avatar, llUnescapeURL(llList2String(texts, 0)), buttons, channel);
}

// It looks through a little at a time, since splitting a reply into lines would hold it twice over.
integer lineEnd(string body, integer from)
{
    for (; from < llStringLength(body); from += 200)
    {
        integer found = llSubStringIndex(llGetSubString(body, from, from + 199), "\n");
        if (found >= 0) return from + found;
    }
    return from;
}

runOrder(list fields)
{
    string verb = llList2String(fields, 0);
    string first = llList2String(fields, 1);
    string second = llList2String(fields, 2);
    if (verb == "cursor") llLinksetDataWrite("run:cursor", first);
    else if (verb == "token") token = first;
    else if (verb == "say") llSay(0, llUnescapeURL(first));
    else if (verb == "tell") llRegionSayTo((key)first, 0, llUnescapeURL(second));
    else if (verb == "dialog") openDialog((key)first, second, llList2List(fields, 3, -1));
    else if (verb == "watch") llLinksetDataWrite("run:watch", llDumpList2String(fields, "|"));
    else if (verb == "text")
    {
        llLinksetDataWrite("run:text", llDumpList2String(fields, "|"));
        llSetText(llUnescapeURL(llList2String(fields, 3)), (vector)second, 1.0);
    }
}

readConfig()
{
    llLinksetDataDelete("run:config");
    configLine = 0;
    configServer = SERVER;
    configQuery = NULL_KEY;
    if (llGetInventoryType("config") == INVENTORY_NOTECARD) configQuery = llGetNotecardLine("config", 0);
    else useConfig();
}

// The server reads every line but its own address. This gives what is wrong with a line, or "".
string readLine(string text)
{
    text = llStringTrim(llList2String(llParseStringKeepNulls(text, ["#"], []), 0), STRING_TRIM);
    if (text == "") return "";
    integer equals = llSubStringIndex(text, "=");
    if (llToLower(llStringTrim(llGetSubString(text, 0, equals - 1), STRING_TRIM)) != "server")
    {
        text = llLinksetDataRead("run:config") + "|" + (string)configLine + "|" + llEscapeURL(text);
        if (llStringLength(text) > 900) return "the notecard is too long";
        llLinksetDataWrite("run:config", text);
        return "";
    }
    string address = llStringTrim(llDeleteSubString(text, 0, equals), STRING_TRIM);
    if (address == "") return "";
    list pieces = llParseString2List(address, ["/"], []);
    if ((llSubStringIndex(address, "http://") != 0 && llSubStringIndex(address, "https://") != 0)
        || llGetListLength(pieces) < 2 || llGetListLength(llParseStringKeepNulls(address, [" ", "?", "\""], [])) > 1)
    {
        return "server should look like https://dice.example.org/";
    }
    configServer = llList2String(pieces, 0) + "//" + llDumpList2String(llList2List(pieces, 1, -1), "/") + "/";
    return "";
}

useConfig()
{
    llLinksetDataWrite("config", llLinksetDataRead("run:config"));
    useServer(configServer);
    callServer();
}

default
{
    state_entry()
    {
        if (llGetObjectName() == "Object") llSetObjectName("Peril Dice");
        owner = currentOwner();
        if (llLinksetDataRead("owner") != "" && llLinksetDataRead("owner") != (string)owner) deleteAll("^token");
        llLinksetDataWrite("owner", owner);
        deleteAll("^run:");
        run = randomId();
        request = NULL_KEY;
        llResetTime();
        llSetText("Peril Dice is calling its server.", <1.0, 1.0, 1.0>, 1.0);
        llSetTimerEvent(WATCHDOG);
        readConfig();
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }

    changed(integer change)
    {
        // CHANGED_OWNER also comes to the original when someone takes or buys a copy.
        if (currentOwner() != owner) llResetScript();
        if (change & CHANGED_INVENTORY) readConfig();
        if (change & CHANGED_REGION_START)
        {
            ++redraws;
            request = NULL_KEY;
            callServer();
        }
    }

    dataserver(key id, string text)
    {
        if (id != configQuery) return;
        ++configLine;
        if (text == EOF)
        {
            useConfig();
            return;
        }
        string problem = readLine(text);
        if (problem != "") llRegionSayTo(owner, 0, "config line " + (string)configLine + " was skipped: " + problem + ".");
        configQuery = llGetNotecardLine("config", configLine);
    }

    link_message(integer sender, integer kind, string text, key avatar)
    {
        if (kind == INPUT)
        {
            integer bar = llSubStringIndex(text, "|");
            report(llGetSubString(text, 0, bar - 1), avatar, llDeleteSubString(text, 0, bar));
        }
        else if (kind == REDRAW)
        {
            ++redraws;
            callServer();
        }
    }

    timer()
    {
        // A notecard that was never saved gives no lines, and no end either.
        if (server == "") useConfig();
        else if (request == NULL_KEY) callServer();
        // This event may have been queued before the call went.
        else if (llGetTime() > WATCHDOG / 2.0) backOff();
    }

    touch_start(integer touchers)
    {
        if (!isRunning("layout")) while (touchers--) report("touch", llDetectedKey(touchers), "0|0");
    }

    listen(integer channel, string name, key speaker, string message)
    {
        integer index = llListFindList(dialogs, [shortKey(speaker)]);
        if (index < 0) return;
        report("answer", speaker, llLinksetDataRead("run:" + shortKey(speaker)) + "|" + llGetSubString(llEscapeURL(message), 0, 71));
        closeDialog(index);
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // The late error of a call that was given up on counts towards a throttle too.
        if (id != request && status >= 499) errors += [llGetUnixTime()];
        if (id != request) return;
        // A reply that was cut short has no "end". Asking again with the same number is always safe.
        if (status != 200 || llSubStringIndex(body, (string)number + "|") != 0 || llGetSubString(body, -4, -1) != "\nend")
        {
            backOff();
            return;
        }
        llMessageLinked(LINK_THIS, REPLY, body, NULL_KEY);
        if (troubled) runOrder(fieldsOf(llLinksetDataRead("run:text")));
        troubled = FALSE;
        ++number;
        redraws -= redrawsSent;
        integer end = lineEnd(body, 0);
        list head = fieldsOf(llGetSubString(body, 0, end - 1));
        integer taken = llList2Integer(head, 2);
        while (taken-- > 0 && firstInput < nextInput) llLinksetDataDelete(inputName(firstInput++));
        while (end < llStringLength(body) - 4)
        {
            integer start = end + 1;
            end = lineEnd(body, start);
            if (end > start) runOrder(fieldsOf(llGetSubString(body, start, end - 1)));
        }
        llLinksetDataWrite("token:" + llMD5String(server, 0), token);
        llLinksetDataWrite("token", token);

        request = NULL_KEY;
        if (firstInput < nextInput || redraws > 0) llSetTimerEvent(0.02);
        else llSetTimerEvent(llList2Float(head, 1));
    }
}
