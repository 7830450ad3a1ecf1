package fair

// Seeds name a run of rounds, for a game's report to verify.
type Seeds struct {
	ServerSeed string `json:"server_seed"`
	ClientSeed string `json:"client_seed"`
	// ServerHash, if set, is the hash that was published before play.
	ServerHash *string `json:"server_hash"`
	// Nonce is the number of the bet, or of the first if LastNonce is set.
	// A run may have up to 100,000.
	Nonce     uint64  `json:"nonce"`
	LastNonce *uint64 `json:"last_nonce"`
}

// A SeedCheck is how a server seed stands against its published hash.
type SeedCheck struct {
	ServerSeed  string `json:"server_seed"`
	ClientSeed  string `json:"client_seed"`
	ServerHash  string `json:"server_hash"`  // as it should be
	HashMatches *bool  `json:"hash_matches"` // nil if none was given
}
