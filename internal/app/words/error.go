package words

// refusal is an error that can be worded in any language.
type refusal struct{ phrase Phrase }

// Errorf returns an error for a player, whose text is [Say]'s in English. It
// wraps every argument that is an error; the verb for one is %s.
func Errorf(key string, args ...any) error { return &refusal{Phrase{Key: key, Args: args}} }

func (r *refusal) Error() string { return r.phrase.String() }

func (r *refusal) Unwrap() (wrapped []error) {
	for _, arg := range r.phrase.Args {
		if err, ok := arg.(error); ok {
			wrapped = append(wrapped, err)
		}
	}
	return wrapped
}

// Of returns what an error says: nothing for nil, and English for one that did
// not come from [Errorf], such as a library's.
func Of(err error) Phrase {
	if err == nil {
		return Phrase{}
	}
	if r, ok := err.(*refusal); ok { //nolint:errorlint // whatever wraps one has words of its own
		return r.phrase
	}
	return Raw(err.Error())
}
