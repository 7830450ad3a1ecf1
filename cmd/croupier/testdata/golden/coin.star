# Backs a colour at random, and multiplies its stake after a loss.
FACTOR = 2

state = {"stake": 1}

def bets(state, table):
    return {choice(["red", "black"]): state["stake"]}

def after(state, spin):
    state["stake"] = 1 if spin.net > 0 else FACTOR * state["stake"]
